<script lang="ts">
  import type { Game } from '../../../../shared/api/client/index.ts';
  import type { EvolutionView } from '../../../../shared/games/evolution/types.ts';
  import { t } from '../../../language/t.ts';
  import { actor } from '../../../play/words/names.ts';

  const { game, view }: { game: Game<'evolution'>; view: EvolutionView } = $props();
  const isFinal = $derived(view.phase === 'over');
  const hasWon = (seat: number) => isFinal && !game.unplayed && game.winners.includes(seat);
  const rows = $derived(
    view.players
      .map((player, seat) => ({ ...player, seat, rank: hasWon(seat) ? 0 : player.left ? 2 : 1 }))
      .sort(
        (a, b) =>
          a.rank - b.rank || b.score.total - a.score.total || b.score.discards - a.score.discards,
      ),
  );
</script>

<table aria-label={isFinal ? t('evolution.score.final') : t('evolution.score.soFar')}>
  <thead>
    <tr>
      <th scope="col">{isFinal ? t('evolution.score.final') : t('evolution.score.score')}</th>
      <th scope="col" title={t('evolution.score.animalsNote')}>{t('evolution.score.animals')}</th>
      <th scope="col" title={t('evolution.score.traitsNote')}>{t('evolution.score.traits')}</th>
      <th scope="col" title={t('evolution.score.needNote')}>{t('evolution.score.need')}</th>
      <th scope="col">{t('evolution.score.total')}</th>
      <th scope="col" title={t('evolution.score.pileNote')}>{t('evolution.score.pile')}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { seat, score, left } (seat)}
      <tr class={{ winner: hasWon(seat) }}>
        <th scope="row">
          {#if hasWon(seat)}<span role="img" aria-label={t('evolution.score.winner')}>★</span>{/if}
          {t(left ? 'evolution.score.hasLeft' : 'evolution.players.player', actor(game, seat))}
        </th>
        <td>{score.animals}</td>
        <td>{score.traits}</td>
        <td>{score.bonus}</td>
        <td><b>{score.total}</b></td>
        <td>{score.discards}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  th,
  td {
    padding: 2px 3px;
  }

  thead {
    color: var(--soft-ink);
    font-size: 0.6875rem;
    line-height: 1.1;
    white-space: normal;
  }

  thead th {
    font-weight: 400;
    hyphenate-limit-chars: auto;
  }

  th:first-child {
    width: 27%;
    max-width: 0;
    text-align: left;
    line-height: 1.15;
    white-space: normal;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  .winner {
    background: var(--accent-wash);
  }
</style>
