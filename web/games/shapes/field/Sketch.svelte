<!-- @component A corner of a field, as an illustration. -->
<script lang="ts">
  import { range } from '../../../../shared/engine/core/lists.ts';
  import type { Figure } from '../../../../shared/games/shapes/types.ts';
  import FigureArt from './FigureArt.svelte';

  interface Props {
    /** How many figures have come. The others say which of them, counted from 0. */
    count: number;
    right?: number;
    wrong?: number;
    faded?: number[];
  }

  const FIGURES: Figure[] = [
    { slot: 0, shape: 'ellipse', colour: 'blue', size: 'large', right: 1, down: 2 },
    { slot: 5, shape: 'rectangle', colour: 'yellow', size: 'large', right: -1, down: -1 },
    { slot: 1, shape: 'triangle', colour: 'red', size: 'large', right: 2, down: 0 },
    { slot: 3, shape: 'star', colour: 'green', size: 'large', right: 0, down: -2 },
    { slot: 2, shape: 'diamond', colour: 'purple', size: 'large', right: 0, down: 1 },
  ];

  const { count, right, wrong, faded = [] }: Props = $props();
</script>

<div class="sketch" aria-hidden="true">
  {#each range(6) as slot (slot)}
    {const at = $derived(FIGURES.slice(0, count).findIndex((figure) => figure.slot === slot))}
    {const figure = $derived(FIGURES[at])}
    <div>
      {#if figure}
        <FigureArt
          {figure}
          faded={faded.includes(at)}
          verdict={at === right ? 'right' : at === wrong ? 'wrong' : undefined}
        />
      {/if}
    </div>
  {/each}
</div>

<style>
  .sketch {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    padding: 4px;
    border: 1.5px solid var(--line);
    border-radius: 10px;
    background: var(--card);
  }

  .sketch div {
    position: relative;
    aspect-ratio: 1;
  }
</style>
