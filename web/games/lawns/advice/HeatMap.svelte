<!-- @component A hint over the opponent's yard: each cell's chance of a bite, and the shots to try. -->
<script lang="ts">
  import type { Move } from '../../../../shared/api/client/index.ts';
  import type { GameHint } from '../../../../shared/api/routes/records.ts';
  import type { HintDetail } from '../../../../shared/games/lawns/odds/schemas.ts';
  import { pointOf, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';
  import { cellsMarked, MARK, type Marks } from '../../../../shared/games/lawns/yard/marks.ts';
  import { percent } from '../../../language/numbers.ts';
  import { t } from '../../../language/t.ts';
  import BestArt, { cellsFiredBy } from './BestArt.svelte';

  interface Props {
    hint: GameHint;
    marks: Marks;
    /** Receives the odds in words, for the grid's labels. */
    onwords: (words: (cell: Cell) => string | undefined) => void;
  }

  const { hint, marks, onwords }: Props = $props();
  const odds = $derived((hint.detail as HintDetail).odds);
  const open = $derived(cellsMarked(marks, MARK.unknown));
  const best = $derived(cellsFiredBy(hint.move as Move<'lawns'> | null));
  const oddsAt = (cell: Cell) => odds[pointOf(cell).row]?.[pointOf(cell).column] ?? 0;
  const least = $derived(Math.min(...open.map(oddsAt)));
  const most = $derived(Math.max(...open.map(oddsAt)));

  /** The colours span the current odds, which early in a game lie close together. */
  function colour(cell: Cell) {
    const heat = most > least ? (oddsAt(cell) - least) / (most - least) : 1;
    return `hsl(${52 - 38 * heat} 100% ${93 - 28 * heat}%)`;
  }

  $effect(() =>
    onwords((cell) =>
      open.includes(cell)
        ? t(best.includes(cell) ? 'lawns.cells.suggested' : 'lawns.cells.odds', {
            chance: percent(oddsAt(cell)),
          })
        : undefined,
    ),
  );
</script>

<g>
  {#each open.filter((cell) => oddsAt(cell) > 0) as cell (cell)}
    {const { column, row } = $derived(pointOf(cell))}
    <g transform="translate({column * 10 + 5} {row * 10 + 5})">
      <rect x="-4.6" y="-4.6" width="9.2" height="9.2" rx="1.6" fill={colour(cell)} />
      <text y="1.25">{percent(oddsAt(cell)).replace(/\D/g, '')}<tspan>%</tspan></text>
    </g>
  {/each}
  {#each best as cell (cell)}<BestArt {cell} />{/each}
</g>

<style>
  /* Centred by its `y`, since WebKit does not pass `dominant-baseline` on to a `tspan`. */
  text {
    fill: var(--outline);
    font-size: 3.5px;
    font-weight: 700;
    text-anchor: middle;
  }

  tspan {
    font-size: 2.2px;
  }
</style>
