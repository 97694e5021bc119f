<!--
@component A round robin's standings, each with its games. A phone has no room for names beside
twelve cells, so there the cells go under the name, and each shows whom it is against.
-->
<script lang="ts">
  import type { League } from '../../../shared/api/league.ts';
  import { at } from '../../../shared/engine/core/lists.ts';
  import { crossTable } from '../../../shared/leagues/cross-table.ts';
  import { distinctInitials } from '../../../shared/text/initials.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import type { LiveLeague } from './live-league.svelte.ts';
  import Member from './Member.svelte';
  import { pairOf, resultOf, score } from './words.ts';

  const { live, league }: { live: LiveLeague; league: League } = $props();
  const rows = $derived(crossTable(league));
  const hasResults = $derived(league.games.some(({ points }) => points));
  /** The game's own page names a winner, so the missing point needs a reason. */
  const hasUnscoredWin = $derived(
    league.games.some(({ status, points }) => status === 'finished' && points?.every((p) => !p)),
  );
  const initials = $derived(distinctInitials(league.players.filter(({ deleted }) => !deleted)));
  const initialsIn = (column: number) => initials.get(at(rows, column).standing.playerId) ?? '–';
</script>

<section aria-label={t('leagues.table.title')}>
  <h2>{t('leagues.table.title')}</h2>
  <ol class="card" style:--players={rows.length}>
    {#each rows as { standing, cells } (standing.playerId)}
      {const { playerId, rank, points, headToHead, sonnebornBerger } = $derived(standing)}
      <li class={{ mine: playerId === session.player?.id }}>
        <div class="row">
          <span class="rank soft">{hasResults && !standing.left ? rank : '–'}</span>
          <div class="grow"><Member {league} id={playerId} /></div>
          {#if points > 0 && headToHead !== null && sonnebornBerger !== null}
            <span class="tie soft">
              <span>{t('leagues.table.between', { points: score(headToHead) })}</span>
              <span>{t('leagues.table.sonnebornBerger', { points: score(sonnebornBerger) })}</span>
            </span>
          {/if}
          <b class="points">{score(points)}</b>
        </div>
        <div class="cells">
          {#each cells as cell, column (column)}
            {#if cell}
              {const { game, points } = $derived(cell)}
              {const label = $derived(`${pairOf(league, game)}: ${resultOf(league, game)}`)}
              {const isOpen = $derived(game.status === 'active' || game.status === 'waiting')}
              <a
                class={{ won: points === 1, drawn: points === 0.5, lost: points === 0 }}
                href={live.gameUrl(game.id)}
                aria-label={label}
                title={label}
              >
                <b>{points === null ? (isOpen ? '·' : '×') : score(points)}</b>
                <small>{initialsIn(column)}</small>
              </a>
            {:else}
              <span><small>{initialsIn(column)}</small></span>
            {/if}
          {/each}
        </div>
      </li>
    {/each}
  </ol>
  {#if hasUnscoredWin}<p class="soft absent">{t('leagues.table.absent')}</p>{/if}
  <details class="soft">
    <summary>{t('leagues.table.how')}</summary>
    <p>{t('leagues.table.cells')}</p>
    <p>{t('leagues.table.ties')}</p>
  </details>
</section>

<style>
  ol {
    margin-top: 8px;
    padding: 0;
    overflow: hidden;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 6px 8px 8px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .mine {
    background: var(--accent-wash);
  }

  .rank {
    min-width: 1.2em;
    text-align: end;
  }

  .tie {
    display: grid;
    font-size: 0.75rem;
    line-height: 1.1;
    text-align: end;
  }

  .points {
    min-width: 1.6em;
    font-size: 1.15rem;
    text-align: end;
  }

  /* All in one line where each can be 24 px wide, which a finger needs. */
  .cells {
    display: grid;
    grid-template-columns: repeat(
      auto-fill,
      minmax(max(24px, min(40px, 100% / var(--players) - 1.1px)), 1fr)
    );
    gap: 1px;
  }

  .cells > * {
    display: grid;
    place-content: center;
    height: 34px;
    overflow: hidden;
    border-radius: 5px;
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
  }

  .cells > span {
    background: repeating-linear-gradient(135deg, var(--line) 0 1px, transparent 0 5px);
    font-weight: 700;
  }

  a {
    border: 1px solid var(--line);
    background: var(--card);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--soft-ink);
  }

  small {
    font-size: 0.6875rem;
  }

  .won {
    background: var(--hill);
  }

  .drawn {
    background: var(--sky);
  }

  .lost {
    background: var(--sunken);
  }

  .absent,
  details p + p {
    margin-top: 6px;
  }

  @media (min-width: 760px) {
    li {
      grid-template-columns: minmax(300px, 1fr) minmax(0, calc(var(--players) * 42px));
      gap: 16px;
      padding: 4px var(--gap);
    }
  }
</style>
