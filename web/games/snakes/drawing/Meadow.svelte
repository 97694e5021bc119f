<!-- @component The hundred squares with their snakes and ladders, to be put inside an `<svg>`. -->
<script lang="ts">
  import {
    GOAL,
    isLadder,
    isSnake,
    jumpFrom,
    SQUARES,
    type Jump,
  } from '../../../../shared/games/snakes/board/squares.ts';
  import { CELL, centreOf, WIDTH } from './geometry.ts';
  import Ladder from './Ladder.svelte';
  import Snake from './Snake.svelte';

  const { board, numbered = true }: { board: Jump[]; numbered?: boolean } = $props();

  const outlineOf = (square: number) => {
    const { x, y } = centreOf(square);
    return `M${x - CELL / 2} ${y - CELL / 2}h${CELL}v${CELL}h${-CELL}z`;
  };
  const mown = SQUARES.filter((square) => square % 2 === 1).map(outlineOf);
</script>

<g class="meadow">
  <rect class="grass" width={WIDTH} height={WIDTH} />
  <path class="mown" d={mown.join('')} />
  <path class="goal" d={outlineOf(GOAL)} />
  <path class="crown" d="M26 84 20 48l18 13 12-21 12 21 18-13-6 36z" />
  {#each board.filter(isLadder) as jump (jump.from)}<Ladder {jump} />{/each}
  {#each board.filter(isSnake) as jump, order (jump.from)}<Snake {jump} {order} />{/each}
  {#each numbered ? SQUARES : [] as square (square)}
    {const { x, y } = centreOf(square)}
    {const jump = $derived(jumpFrom(board, square))}
    <text x={x - 44} y={y - 21}>{square}</text>
    {#if jump}
      <text class="end" x={x + 46} y={y + 43}>{isLadder(jump) ? '↑' : '↓'}{jump.to}</text>
    {/if}
  {/each}
  <rect class="hedge" width={WIDTH} height={WIDTH} rx="6" />
</g>

<style>
  .meadow {
    --mown: color-mix(in srgb, var(--hill) 50%, var(--card));
  }

  .grass {
    fill: var(--hill);
  }

  .mown {
    fill: var(--mown);
  }

  .goal {
    fill: var(--accent-wash);
  }

  .crown {
    fill: var(--gold);
    stroke: var(--outline);
    stroke-width: 3;
    stroke-linejoin: round;
  }

  .hedge {
    fill: none;
    stroke: var(--grass-dark);
    stroke-width: 7;
  }

  text {
    fill: var(--ink);
    stroke: var(--mown);
    stroke-width: 5;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 28px;
    font-weight: 600;
    user-select: none;
  }

  .end {
    font-size: 23px;
    font-weight: 400;
    text-anchor: end;
  }
</style>
