<script lang="ts">
  import { onMount } from 'svelte';
  import type { Game, GameSummary, Player } from '../../../shared/api/client/index.ts';
  import { canClaim } from '../../../shared/api/turn.ts';
  import { api } from '../../app/api.ts';
  import Page from '../../app/Page.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import ErrorScreen from '../../app/ErrorScreen.svelte';
  import { t } from '../../language/t.ts';
  import { deadlineOf } from '../../play/clocks.ts';
  import OfferSignInLink from '../../play/joining/OfferSignInLink.svelte';
  import { isChallenged } from '../../play/seats.ts';
  import { isolated } from '../../play/words/names.ts';
  import { waitsForMe } from '../../play/words/status.ts';
  import { FRONT_KIND } from '../../games/kinds.ts';
  import Loading from '../../ui/Loading.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { withShownNames } from '../people.svelte.ts';
  import { PolledGames } from '../polled-games.svelte.ts';
  import Challenges from './Challenges.svelte';
  import Footer from './Footer.svelte';
  import GameList from './GameList.svelte';
  import History from './History.svelte';
  import Opponents from './Opponents.svelte';
  import Scene from './Scene.svelte';
  import StartGame from './StartGame.svelte';

  const { player }: { player: Player } = $props();
  const list = new PolledGames(async () => {
    const all = [];
    for await (const game of api.games({ status: 'unfinished' })) all.push(game);
    // Unfinished games are listed whole.
    return all as Game[];
  });
  const { games, error } = $derived(list);

  const urgency = (game: GameSummary) => deadlineOf(game) ?? 'never';
  const sorted = $derived(games?.toSorted((a, b) => urgency(a).localeCompare(urgency(b))) ?? []);
  const needsMe = (game: GameSummary) => waitsForMe(game) || canClaim(game, now.ms);
  const mine = $derived(sorted.filter(needsMe));
  const theirs = $derived(sorted.filter((game) => game.status === 'active' && !needsMe(game)));
  const challenges = $derived(sorted.filter((game) => isChallenged(game, player)));
  const invitations = $derived(
    sorted.filter(({ status, you }) => status === 'waiting' && you !== null),
  );
  const calls = $derived(mine.length + challenges.length);
  const ids = $derived(
    games
      ?.map(({ id }) => id)
      .sort()
      .join(),
  );
  const count = $derived(games?.length);
  let unwatched = $state.raw<GameSummary[]>([]);

  onMount(list.start);
</script>

{#if error && !games}
  <ErrorScreen {error} />
{:else}
  <Page
    title={calls > 0 ? `(${calls}) ${t('home.lists.yourTurn')}` : undefined}
    calling={calls > 0}
    layout="wide"
  >
    <div class="home">
      <div class="games stack">
        <h1>{t('home.greeting', { name: isolated(player.name) })}</h1>
        <InlineError text={list.staleness} />
        {#if session.isNew && count}<OfferSignInLink ondone={() => (session.isNew = false)} />{/if}
        {#if !games}
          <Loading />
        {:else if count === 0 && unwatched.length === 0}
          <p>{t('home.lists.empty')}</p>
        {/if}
        <GameList title={t('home.lists.yourTurn')} games={mine} />
        <GameList
          title={t('play.status.over')}
          games={unwatched.map(withShownNames)}
          hidesResults
        />
        <Challenges games={challenges} onrefused={list.refresh} />
      </div>
      <section class="start card stack">
        <div class={['scene', { spare: count !== 0 }]}><Scene /></div>
        <h2>{t('home.start.title')}</h2>
        <StartGame kind={FRONT_KIND} />
      </section>
      <div class="games stack">
        <GameList title={t('home.lists.theirTurn')} games={theirs} />
        <GameList title={t('home.lists.invitations')} games={invitations} />
        <!-- A game that leaves the lists above has joined the history. -->
        {#if games}{#key ids}<Opponents /><History
              onunwatched={(ended) => (unwatched = ended)}
            />{/key}{/if}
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
