<!--
@component A knockout's rounds. On a phone the latest comes first, those that nobody has reached are
left out, and two matches whose winners will meet stand side by side.
-->
<script lang="ts">
  import type { League } from '../../../shared/api/league.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import type { LiveLeague } from './live-league.svelte.ts';
  import Member from './Member.svelte';
  import { memberOf, pairOf, resultOf, roundName, score } from './words.ts';

  interface Props {
    live: LiveLeague;
    league: League;
    bracket: NonNullable<League['bracket']>;
  }

  const { live, league, bracket }: Props = $props();
  const gamesIn = (ids: string[]) => league.games.filter(({ id }) => ids.includes(id));
</script>

<section class="rounds" aria-label={t('leagues.bracket.title')}>
  {#each bracket as matches, index (index)}
    <div class={['round', { unreached: !matches.some(({ players }) => players.some(Boolean)) }]}>
      <h2>{roundName(index + 1, bracket.length)}</h2>
      <ol>
        {#each matches as { players, winner, decidedBy, games }, place (place)}
          <li class={['card', { mine: players.includes(session.player?.id ?? '') }]}>
            {#each players as id, side (side)}
              {#if id}
                <div class={['row side', { out: decidedBy && id !== winner }]}>
                  <div class="grow"><Member {league} {id} /></div>
                  <span class="soft" title={t('leagues.bracket.seed')}>
                    {memberOf(league, id)?.seed}
                  </span>
                </div>
              {:else if !decidedBy}
                <div class="row side soft">{t('leagues.bracket.undecided')}</div>
              {/if}
            {/each}
            <div class="row wrap games soft">
              {#each gamesIn(games) as game (game.id)}
                {const { points, voided } = $derived(game)}
                {const label = $derived(`${pairOf(league, game)}: ${resultOf(league, game)}`)}
                {const inOrder = $derived(
                  game.players[0] === players[0] ? points : points?.toReversed(),
                )}
                <a href={live.gameUrl(game.id)} aria-label={label} title={label}>
                  {inOrder && !voided ? inOrder.map(score).join(':') : resultOf(league, game)}
                </a>
              {/each}
              {#if decidedBy && decidedBy !== 'game'}{t(`leagues.bracket.by.${decidedBy}`)}{/if}
            </div>
          </li>
        {/each}
      </ol>
    </div>
  {/each}
</section>

<style>
  .rounds {
    display: flex;
    flex-direction: column-reverse;
    gap: 20px;
  }

  .round {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }

  ol {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    gap: 8px;
  }

  ol:has(li + li) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  li {
    padding: 6px 8px;
    font-size: 0.875rem;
  }

  .mine {
    border-color: var(--beak);
    background: var(--accent-wash);
  }

  .side {
    gap: 4px;
    min-height: 30px;
  }

  .out :global(.name) {
    color: var(--soft-ink);
    font-weight: 400;
    text-decoration: line-through;
  }

  .games {
    gap: 0 8px;
  }

  a {
    min-width: 24px;
    padding: 4px 0;
    font-weight: 700;
  }

  @media (width < 900px) {
    .unreached {
      display: none;
    }
  }

  @media (min-width: 900px) {
    .rounds {
      display: grid;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: var(--gap);
    }

    .rounds .round > ol {
      grid-auto-rows: 1fr;
      grid-template-columns: none;
      align-items: center;
    }
  }
</style>
