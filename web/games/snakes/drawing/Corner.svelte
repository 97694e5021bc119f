<!-- @component A picture of a corner of the board, three squares each way. -->
<script lang="ts">
  import type { Jump } from '../../../../shared/games/snakes/board/squares.ts';
  import { CELL, centreOf, WIDTH } from './geometry.ts';
  import Meadow from './Meadow.svelte';
  import Token from './Token.svelte';

  interface Props {
    board?: Jump[];
    /** The square of the goose. */
    goose: number;
    /** The top left corner, with the goal, and not the bottom left. */
    atGoal?: boolean;
  }

  const SIZE = 3 * CELL;

  const { board = [], goose, atGoal = false }: Props = $props();
  const { x, y } = $derived(centreOf(goose));
</script>

<svg viewBox="0 {atGoal ? 0 : WIDTH - SIZE} {SIZE} {SIZE}" aria-hidden="true">
  <Meadow {board} numbered={false} />
  <g transform="translate({x} {y})"><Token seat={0} /></g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
    aspect-ratio: 1;
    border: 2px solid var(--grass-dark);
    border-radius: 10px;
  }
</style>
