<!-- @component A yard under fire. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameEvent } from '../../../../shared/api/client/index.ts';
  import { cellName, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';
  import { cellsOf, lawnName } from '../../../../shared/games/lawns/yard/lawn.ts';
  import { t } from '../../../language/t.ts';
  import type { Input } from '../../../ui/Grid.svelte';
  import Yard from '../yard/Yard.svelte';
  import YardArt from '../yard/YardArt.svelte';
  import YardGrid from '../yard/YardGrid.svelte';
  import ShotsArt from './ShotsArt.svelte';
  import Splash from './Splash.svelte';
  import { stateOf, type YardNow } from './yard-now.ts';

  interface Props {
    yard: YardNow;
    label: string;
    small: boolean;
    /** The event that has just been played out. */
    latest?: GameEvent<'lawns'>;
    aims?: Cell[];
    planned?: Cell[];
    onchoose?: (cell: Cell, input: Input) => void;
    /** Advice: drawn over the yard, and put into words for each cell. */
    advice?: Snippet;
    advise?: (cell: Cell) => string | undefined;
  }

  const {
    yard,
    label,
    small,
    latest,
    aims = [],
    planned = [],
    onchoose,
    ...rest
  }: Props = $props();
  const size = $derived(yard.variant);
  let grid: YardGrid;

  export const focus = () => grid.focus();

  const describe = (cell: Cell) =>
    [
      cellName(cell),
      t(`lawns.cells.${stateOf(yard, cell)}`),
      // Where lawns may touch, a cell's neighbours do not tell which lawn it is of.
      size.touching === 'allowed' &&
        yard.lawns.filter((lawn) => cellsOf(lawn).includes(cell)).map(lawnName)[0],
      yard.lastShots.includes(cell) && t('lawns.cells.recent'),
      planned.includes(cell) && t('lawns.cells.planned', { number: planned.indexOf(cell) + 1 }),
      aims.includes(cell) && t('lawns.cells.aimed'),
      rest.advise?.(cell),
    ]
      .filter(Boolean)
      .join(', ');
</script>

<Yard {size} pointedAt={aims.at(-1)} {small}>
  {#snippet drawing()}
    <YardArt {size} lawns={yard.lawns} marks={yard.marks} misty={yard.misty} />
    {@render rest.advice?.()}
    <ShotsArt lastShots={yard.lastShots} {planned} {aims} {size} />
    {#if latest?.type === 'shot' && latest.seat !== yard.seat}
      {#key latest.number}<Splash shot={latest} columns={size.width} />{/key}
    {/if}
  {/snippet}
  <YardGrid bind:this={grid} {label} {size} {describe} {onchoose} />
</Yard>
