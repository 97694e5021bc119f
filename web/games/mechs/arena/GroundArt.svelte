<script lang="ts">
  import { range } from '../../../../shared/engine/core/lists.ts';
  import { GROUND } from '../../../../shared/games/mechs/map/maps.ts';
  import { tileAt } from '../../../../shared/games/mechs/map/tile.ts';
  import { centreOf, squareAround, UNIT } from './geometry.ts';

  const { rows }: { rows: string[] } = $props();

  const STONES = 'm-3.4 3 1.3-2.3 1.9 2.3zm3.9-.3.7-1.9 2.2.6-.3 1.4zm-2-3.4.9-2.2 2.3.5.1 1.9z';

  const columns = $derived(rows[0]?.length ?? 0);
  const [width, height] = $derived([columns * UNIT, rows.length * UNIT]);
  const tilesOf = (ground: string) =>
    rows.flatMap((marks, row) =>
      [...marks].flatMap((mark, column) => (mark === ground ? [tileAt(column, row)] : [])),
    );
  const lines = $derived([
    ...range(columns + 1).map((column) => `M${column * UNIT} 0v${height}`),
    ...range(rows.length + 1).map((row) => `M0 ${row * UNIT}h${width}`),
  ]);
  const walls = $derived(tilesOf(GROUND.wall).map((tile) => squareAround(tile, UNIT - 1.6)));
  const rubble = $derived(tilesOf(GROUND.rubble).map((tile) => `M${centreOf(tile)}${STONES}`));
</script>

<rect {width} {height} />
<path class="lines" d={lines.join('')} />
<path class="rubble" d={rubble.join('')} />
<path class="glow" d={walls.join('')} />
<path class="walls" d={walls.join('')} />

<style>
  rect {
    fill: var(--floor);
  }

  .lines {
    stroke: var(--grid);
    stroke-width: 0.25;
  }

  .rubble {
    fill: #3b2a22;
    stroke: #d98d4a;
    stroke-width: 0.3;
  }

  .glow {
    stroke: var(--wall);
    stroke-width: 1.8;
    opacity: 0.25;
  }

  .walls {
    fill: #271d5c;
    stroke: var(--wall);
    stroke-width: 0.45;
  }
</style>
