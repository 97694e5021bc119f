<!-- @component Each player, and the square that they are on. -->
<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import { START } from '../../../shared/games/snakes/board/squares.ts';
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import { actor } from '../../play/words/names.ts';
  import Token from './drawing/Token.svelte';

  interface Props {
    game: Game<'snakes'>;
    squares: number[];
    next: number | undefined;
  }

  const { game, squares, next }: Props = $props();
</script>

<ol aria-label={t('snakes.players.label')} class={{ crowded: squares.length > 4 }}>
  {#each game.seats as { name, left }, seat (seat)}
    <li class="row" aria-current={seat === next}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true"><Token {seat} /></svg>
      <span class="grow two-lines">
        {name ? t('snakes.players.player', actor(game, seat)) : t('snakes.players.empty')}
      </span>
      {#if left}
        <span>{t('snakes.players.left')}</span>
      {:else}
        <b>
          <Rich message={message('snakes.players.on', { square: squares[seat] ?? START })}>
            {#snippet children(words)}<span class="unseen">{words}</span>{/snippet}
          </Rich>
        </b>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 3px;
    font-size: 0.875rem;
  }

  .crowded {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    font-size: 0.8125rem;
  }

  li {
    gap: 0.3em;
    padding: 1px 0.45em 1px 2px;
    border: 1.5px solid transparent;
    border-radius: 10px;
    background: var(--sunken);
    white-space: nowrap;
  }

  .two-lines {
    line-height: 1.1;
    white-space: normal;
  }

  [aria-current='true'] {
    border-color: var(--beak-edge);
    background: var(--accent-wash);
    font-weight: 700;
  }

  svg {
    flex: none;
    width: 1.7em;
    height: 1.7em;
  }

  @container (min-width: 540px) and (min-aspect-ratio: 6/5) and (min-height: 420px) {
    ol,
    .crowded {
      grid-template-columns: minmax(0, 1fr);
      gap: 5px;
      font-size: 1.0625rem;
    }

    li {
      gap: 0.5em;
      padding: 3px 12px 3px 5px;
    }
  }
</style>
