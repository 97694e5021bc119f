<!-- @component A draft inside a yard's SVG: its lawns, its faults, and where the held one may not go. -->
<script lang="ts">
  import { cellNamed, pointOf } from '../../../../shared/games/lawns/yard/cell.ts';
  import LawnArt from '../yard/LawnArt.svelte';
  import YardArt from '../yard/YardArt.svelte';
  import type { Editor } from './editor.svelte.ts';

  const { editor }: { editor: Editor } = $props();
  const held = $derived(editor.heldLawn);
  const forbidden = $derived(
    editor.forbidden
      .map(pointOf)
      .map(({ column, row }) => `M${column}0 ${row}0m1 9 8-8M${column}0 ${row}0m1 4 3-3m2 8 3-3`),
  );
  const clashing = $derived([...new Set(editor.clashes.flatMap(({ cells }) => cells))]);
</script>

<YardArt size={editor.variant} lawns={[]} />
<path class="forbidden" d={forbidden.join('')} />
{#each editor.lawns as lawn, index (index)}
  {#if lawn !== held}<LawnArt {lawn} />{/if}
{/each}
{#if held}
  <rect
    x={held.column * 10 - 0.4}
    y={held.row * 10 - 0.4}
    width={(held.down ? 1 : held.length) * 10 + 0.8}
    height={(held.down ? held.length : 1) * 10 + 0.8}
    rx="3.2"
  />
  <LawnArt lawn={held} />
{/if}
{#each clashing as name (name)}
  {const { column, row } = $derived(pointOf(cellNamed(name)))}
  <g transform="translate({column * 10 + 5} {row * 10 + 4.7})">
    <circle r="3.1" />
    <path class="warning" d="M0-1.6V.2m0 1.5h0" />
  </g>
{/each}

<style>
  .forbidden {
    stroke: var(--danger);
    stroke-width: 0.5;
    opacity: 0.55;
  }

  rect {
    fill: var(--gold);
    stroke: var(--outline);
    stroke-width: 0.5;
    filter: drop-shadow(0 1px 1px #0007);
  }

  circle {
    fill: #c8371d;
    stroke: var(--feather);
    stroke-width: 0.5;
  }

  .warning {
    stroke: var(--feather);
    stroke-width: 1;
    stroke-linecap: round;
  }
</style>
