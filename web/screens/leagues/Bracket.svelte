<!--
@component A knockout's rounds. On a phone the latest comes first, those that nobody has reached are
left out, and two matches whose winners will meet stand side by side. A round that is too large for the
tree comes below it, and is folded unless it is being played.
-->
<script lang="ts">
  import type { League } from '../../../shared/api/league.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import type { LiveLeague } from './live-league.svelte.ts';
  import Member from './Member.svelte';
  import { memberOf, pairOf, resultOf, roundName, score } from './words.ts';

  type Round = NonNullable<League['bracket']>[number];

  interface Props {
    live: LiveLeague;
    league: League;
    bracket: Round[];
  }

  const MOST_MATCHES_IN_TREE = 8;

  const { live, league, bracket }: Props = $props();
  const tree = $derived(bracket.filter(({ length }) => length <= MOST_MATCHES_IN_TREE));
  const large = $derived(bracket.filter((round) => !tree.includes(round)));
  const current = $derived(league.status === 'running' ? league.round : null);

  const nameOf = (round: Round) => roundName(bracket.indexOf(round) + 1, bracket.length);
  const isReached = (round: Round) => round.some(({ players }) => players.some(Boolean));
  const isBeingPlayed = (round: Round) => bracket.indexOf(round) + 1 === current;
  const gamesIn = (ids: string[]) => league.games.filter(({ id }) => ids.includes(id));
</script>

{#snippet matchesOf(matches: Round)}
  <ol>
    {#each matches as { players, winner, decidedBy, games }, place (place)}
      <li class={['card', { highlight: players.includes(session.player?.id ?? '') }]}>
        {#each players as id, side (side)}
          {#if id}
            <div class={['row side', { out: decidedBy && id !== winner }]}>
              <div class="grow"><Member {league} {id} /></div>
              <span class="soft" title={t('leagues.bracket.seed')}>
                ({memberOf(league, id)?.seed})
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
{/snippet}

<section class="stack" aria-label={t('leagues.bracket.title')}>
  {#if tree.some(isReached)}
    <div class="rounds">
      {#each tree as matches (nameOf(matches))}
        <div class={['round', { unreached: !isReached(matches) }]}>
          <h2>{nameOf(matches)}</h2>
          {@render matchesOf(matches)}
        </div>
      {/each}
    </div>
  {/if}
  {#each large.filter(isReached).toReversed() as matches (nameOf(matches))}
    <details open={isBeingPlayed(matches)}>
      <summary><h2>{nameOf(matches)}</h2></summary>
      {@render matchesOf(matches)}
    </details>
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

  summary h2 {
    display: inline;
  }

  li {
    padding: 6px 8px;
    font-size: 0.875rem;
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

    details > ol:has(li + li) {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }

    .rounds .round > ol {
      grid-auto-rows: 1fr;
      grid-template-columns: none;
      align-items: center;
    }
  }
</style>
