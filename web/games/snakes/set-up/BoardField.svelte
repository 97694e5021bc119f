<!-- @component A board as it is typed, and as it will look. `board` is the last sound one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Jump } from '../../../../shared/games/snakes/board/squares.ts';
  import { t } from '../../../language/t.ts';
  import { WIDTH } from '../drawing/geometry.ts';
  import Meadow from '../drawing/Meadow.svelte';

  interface Props {
    text: string;
    board: Jump[];
    fault: string;
    ontype: (text: string) => void;
    /** Shown between the text and the picture, where it is seen while typing. */
    children: Snippet;
  }

  const { text, board, fault, ontype, children }: Props = $props();
  let field: HTMLTextAreaElement;

  // Otherwise the form could send a board that differs from the typed one, or one that is refused.
  $effect(() => field.setCustomValidity(fault));
</script>

<label>
  {t('snakes.setUp.jumps')}
  <textarea
    rows="5"
    bind:this={field}
    bind:value={() => text, ontype}
    spellcheck="false"
    autocapitalize="off"
    aria-invalid={fault !== ''}
    aria-describedby="board-help"></textarea>
</label>
<p class="soft" id="board-help">{t('snakes.setUp.help')}</p>
{@render children()}
<svg viewBox="-4 -4 {WIDTH + 8} {WIDTH + 8}" role="img" aria-label={t('snakes.setUp.picture')}>
  <Meadow {board} />
</svg>

<style>
  textarea {
    resize: vertical;
  }

  svg {
    justify-self: center;
    width: min(100%, 420px);
    height: auto;
    aspect-ratio: 1;
  }
</style>
