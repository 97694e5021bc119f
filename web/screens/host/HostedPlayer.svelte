<script lang="ts">
  import type { GameSummary } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { kindNamed } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import { opponentsOf, titleOf } from '../../play/words/names.ts';
  import { statusInWords } from '../../play/words/status.ts';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';
  import Section from '../account/Section.svelte';
  import ActButton from './ActButton.svelte';
  import Loaded from './Loaded.svelte';
  import PagedList from './PagedList.svelte';
  import PlayerActs from './PlayerActs.svelte';

  const { playerId }: { playerId: string } = $props();
  const params = $derived({ playerId });
  let list = $state<PagedList<GameSummary>>();
  /** A suspension or a new name changes their games too. */
  let changes = $state(0);

  async function read(cursor?: string) {
    const page = await api.request('GET /host/players/{playerId}/games', {
      params,
      query: { cursor },
    });
    return { items: page.games, cursor: page.cursor };
  }

  const canVoid = ({ voidedBy, status, seats }: GameSummary) =>
    !voidedBy &&
    status !== 'cancelled' &&
    seats.every((seat) => seat.playerId !== session.player?.id);

  async function voidGame(gameId: string, reason?: string) {
    const request = { params: { gameId }, body: { reason } };
    list?.replace(gameId, await api.request('POST /host/games/{gameId}/void', request));
  }
</script>

{#snippet summary(game: GameSummary)}
  <p><b>{opponentsOf(game)}</b></p>
  <p class="soft">
    {titleOf(game, kindNamed(game.kind))} ·
    {#if game.rated}{t('play.terms.rated')} ·{/if}
    {statusInWords(game)} · {timeAgo(game.movedAt, now.ms)}
  </p>
{/snippet}

<Loaded read={() => api.request('GET /host/players/{playerId}', { params })}>
  {#snippet children(player)}
    <PlayerActs {player} onchange={() => changes++} />
    <Section title={t('hosting.players.games')} icon="list">
      {#key changes}
        <PagedList
          bind:this={list}
          label={t('hosting.players.games')}
          empty={t('hosting.players.noGames')}
          {read}
        >
          {#snippet row(game)}
            <div class="row">
              <div class="grow">{@render summary(game)}</div>
              {#if canVoid(game)}
                <ActButton
                  small
                  look="danger"
                  takesReason
                  button={t('hosting.void.button')}
                  question={t('hosting.void.question')}
                  meaning={t('hosting.void.meaning')}
                  act={(reason) => voidGame(game.id, reason)}
                >
                  <div>{@render summary(game)}</div>
                </ActButton>
              {/if}
            </div>
          {/snippet}
        </PagedList>
      {/key}
    </Section>
  {/snippet}
</Loaded>
