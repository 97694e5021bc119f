<!-- @component How each player's run stands, as far as the viewer may know. -->
<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import { t } from '../../language/t.ts';
  import { actor } from '../../play/words/names.ts';
  import Goose from '../../ui/Goose.svelte';

  const { game }: { game: Game<'shapes'> } = $props();

  function statusInWords(seat: number): string {
    const { ended, score = null } = game.view.runs[seat] ?? {};
    if (game.status === 'waiting') {
      return t(
        game.seats[seat]?.type === 'person' ? 'shapes.players.ready' : 'shapes.players.empty',
      );
    }
    if (game.seats[seat]?.left) return t('shapes.players.left');
    if (score !== null) return t('shapes.players.points', { count: score });
    return t(ended ? 'shapes.players.finished' : 'shapes.players.playing');
  }
</script>

<ul aria-label={t('shapes.players.label')}>
  {#each game.seats as { name }, seat (seat)}
    {const hasWon = $derived(game.winners.includes(seat))}
    <li class={['row', { won: hasWon }]}>
      <div class="goose"><Goose plumage={seat} mood={hasWon ? 'crowned' : 'calm'} /></div>
      <p class="grow">
        <b class="one-line">
          {name
            ? t('shapes.players.player', actor(game, seat))
            : t('shapes.players.seat', { number: seat + 1 })}
        </b>
        <span class="soft one-line">{statusInWords(seat)}</span>
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: 4px;
  }

  li {
    flex: 1;
    gap: 4px;
    min-width: 0;
    padding: 3px 4px;
    border-radius: 10px;
    background: var(--sunken);
  }

  .won {
    background: var(--accent-wash);
  }

  .goose {
    flex: none;
    width: 28px;
  }

  p {
    display: grid;
    font-size: 0.8125rem;
    line-height: 1.2;
  }

  span {
    font-size: inherit;
  }

  @container (max-width: 440px) {
    ul:has(li:nth-child(4)) .goose {
      display: none;
    }
  }

  @container (min-width: 540px) and (min-aspect-ratio: 6/5) {
    ul {
      flex-direction: column;
    }

    li {
      gap: 10px;
      padding: 1cqh 10px;
    }

    .goose {
      width: clamp(28px, 7cqh, 40px);
    }

    p {
      font-size: 0.9375rem;
    }
  }
</style>
