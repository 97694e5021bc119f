<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameSummary, Player } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import { explain } from '../../app/explain.ts';
  import Page from '../../app/Page.svelte';
  import { startPoll } from '../../app/poll.ts';
  import { session } from '../../app/session.svelte.ts';
  import Trouble from '../../app/Trouble.svelte';
  import { deadlineOf, waitsForMe } from '../../game/standing.ts';
  import { FRONT_KIND } from '../../games/kinds.ts';
  import Loading from '../../ui/Loading.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Footer from './Footer.svelte';
  import GameList from './GameList.svelte';
  import History from './History.svelte';
  import Scene from './Scene.svelte';
  import StartGame from './StartGame.svelte';

  /** The list costs the server a read for each game, so it is polled more gently than a game. */
  const SHORTEST_POLL_MS = 15_000;

  const { player }: { player: Player } = $props();
  let games = $state.raw<GameSummary[]>();
  let error = $state.raw<unknown>();

  const urgency = (game: GameSummary) => deadlineOf(game) ?? 'never';
  const sorted = $derived(games?.toSorted((a, b) => urgency(a).localeCompare(urgency(b))) ?? []);
  const mine = $derived(sorted.filter(waitsForMe));
  const theirs = $derived(sorted.filter((game) => game.status === 'active' && !waitsForMe(game)));
  const invitations = $derived(sorted.filter(({ status }) => status === 'waiting'));
  const count = $derived(games?.length);

  async function refresh() {
    try {
      ({ games } = await api.listGames({ status: 'unfinished' }));
      error = undefined;
    } catch (failure) {
      if (!session.noticeSignOut(failure)) error = failure;
    }
  }

  onMount(() => startPoll(refresh, SHORTEST_POLL_MS).stop);
</script>

{#if error && !games}
  <Trouble {error} />
{:else}
  <Page
    title={mine.length > 0 ? `(${mine.length}) Your turn` : undefined}
    calling={mine.length > 0}
    layout="wide"
  >
    <div class="home">
      <div class="games stack">
        <h1>Honk, <bdi>{player.name}</bdi>!</h1>
        <Notice text={error ? `${explain(error).title}. This list may be out of date.` : ''} />
        {#if !games}
          <Loading />
        {:else if count === 0}
          <p>You have no game going. The grass is getting long: start one.</p>
        {/if}
        <GameList title="Your turn" games={mine} />
      </div>
      <section class="start card stack">
        <div class={['scene', { spare: count !== 0 }]}><Scene /></div>
        <h2>New game</h2>
        <StartGame kind={FRONT_KIND} />
      </section>
      <div class="games stack">
        <GameList title="Their turn" games={theirs} />
        <GameList title="Invitations" games={invitations} />
        <!-- A game that leaves the lists above has joined the history. -->
        {#if games}{#key count}<History />{/key}{/if}
      </div>
    </div>
    <Footer />
  </Page>
{/if}

<style>
  .home {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
  }

  .games {
    gap: 20px;
  }

  .spare {
    display: none;
  }

  @media (min-width: 760px) {
    .home {
      grid-template: auto 1fr / minmax(0, 1fr) 340px;
      column-gap: 36px;
      margin-top: 16px;
    }

    .start {
      grid-area: 1 / 2 / 3;
      align-self: start;
    }

    .spare {
      display: block;
    }
  }
</style>
