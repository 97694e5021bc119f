<script lang="ts">
  import type { Game } from '../../../../shared/api/client/index.ts';
  import type { EvolutionView } from '../../../../shared/games/evolution/types.ts';
  import { who } from '../../../play/words/names.ts';

  const { game, view }: { game: Game<'evolution'>; view: EvolutionView } = $props();
  const isFinal = $derived(view.phase === 'over');
  const hasWon = (seat: number) => isFinal && game.winners.includes(seat);
  const rows = $derived(
    view.players
      .map((player, seat) => ({ ...player, seat, rank: hasWon(seat) ? 0 : player.left ? 2 : 1 }))
      .sort(
        (a, b) =>
          a.rank - b.rank || b.score.total - a.score.total || b.score.discards - a.score.discards,
      ),
  );
</script>

<table aria-label={isFinal ? 'Final score' : 'Score so far'}>
  <thead>
    <tr>
      <th scope="col">{isFinal ? 'Final score' : 'Score'}</th>
      <th scope="col" title="2 for each animal">Animals</th>
      <th scope="col" title="1 for each trait and link">Traits</th>
      <th scope="col" title="1 for each food that traits add to needs">Need</th>
      <th scope="col">Total</th>
      <th scope="col" title="The discard pile, which breaks a tie">Pile</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { seat, score, left } (seat)}
      <tr class={{ winner: hasWon(seat) }}>
        <th scope="row" class="one-line">
          {#if hasWon(seat)}<span role="img" aria-label="Winner:">★</span>{/if}
          {who(game, seat)}{left ? ' (left)' : ''}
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
  }

  th:first-child {
    width: 100%;
    max-width: 0;
    text-align: left;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  .winner {
    background: var(--accent-wash);
  }
</style>
