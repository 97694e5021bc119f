<!-- @component A board as it is typed, and as it will look. `board` is the last sound one. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { Refusal } from '../../../../shared/engine/refusal.ts';
  import { makeBoardText, parseBoard } from '../../../../shared/games/snakes/board-text.ts';
  import { checkBoard } from '../../../../shared/games/snakes/check-options.ts';
  import type { Jump } from '../../../../shared/games/snakes/types.ts';
  import { WIDTH } from '../drawing/geometry.ts';
  import Meadow from '../drawing/Meadow.svelte';

  interface Props {
    board: Jump[];
    fault: string;
    /** Shown between the text and the picture, where it is seen while typing. */
    children: Snippet;
  }

  let { board = $bindable(), fault = $bindable(), children }: Props = $props();
  const firstText = untrack(() => makeBoardText(board));

  function read({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }) {
    const jumps = parseBoard(field.value);
    const typed = jumps instanceof Refusal ? jumps : (checkBoard(jumps) ?? jumps);
    fault = typed instanceof Refusal ? typed.detail : '';
    // Or the form would start a game on another board than the one that was typed.
    field.setCustomValidity(fault);
    if (!(typed instanceof Refusal)) board = typed;
  }
</script>

<label>
  Snakes and ladders
  <textarea
    rows="5"
    value={firstText}
    spellcheck="false"
    autocapitalize="off"
    aria-invalid={fault !== ''}
    aria-describedby="board-help"
    oninput={read}></textarea>
</label>
<p class="soft" id="board-help">Where each starts and ends, as in 5-7 or 12 to 9.</p>
{@render children()}
<svg viewBox="-4 -4 {WIDTH + 8} {WIDTH + 8}" role="img" aria-label="Your board">
  <Meadow {board} />
</svg>

<style>
  textarea {
    resize: vertical;
  }

  svg {
    justify-self: center;
    width: min(100%, 420px);
  }
</style>
