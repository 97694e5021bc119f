<!-- @component A yard under fire. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameEvent } from '../../../../shared/api/client/index.ts';
  import { GOOSE } from '../../../../shared/games/lawns/variant.ts';
  import { cellName, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';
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
    aim?: Cell | null;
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
    aim = null,
    planned = [],
    onchoose,
    ...rest
  }: Props = $props();
  let grid: YardGrid;

  export const focus = () => grid.focus();

  const describe = (cell: Cell) =>
    [
      cellName(cell),
      t(`lawns.cells.${stateOf(yard, cell)}`),
      yard.lastShots.includes(cell) && t('lawns.cells.recent'),
      planned.includes(cell) && t('lawns.cells.planned', { number: planned.indexOf(cell) + 1 }),
      cell === aim && t('lawns.cells.aimed'),
      rest.advise?.(cell),
    ]
      .filter(Boolean)
      .join(', ');
</script>

<Yard pointedAt={aim} {small}>
  {#snippet drawing()}
    <YardArt lawns={yard.lawns} marks={yard.marks} misty={yard.misty} />
    {@render rest.advice?.()}
    <ShotsArt lastShots={yard.lastShots} {planned} {aim} />
    {#if latest?.type === 'shot' && latest.seat !== yard.seat}
      {#key latest.number}<Splash shot={latest} />{/key}
    {/if}
  {/snippet}
  <YardGrid bind:this={grid} {label} size={GOOSE} {describe} {onchoose} />
</Yard>
