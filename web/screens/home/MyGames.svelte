<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameSummary, Player } from '../../../shared/api/client/index.ts';
  import { canClaim } from '../../../shared/api/turn.ts';
  import { forgetCopies, keepCopy, LIST } from '../../app/last-seen.ts';
  import Page from '../../app/Page.svelte';
  import { route } from '../../app/routing/router.svelte.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import { deadlineOf } from '../../play/clocks.ts';
  import OfferSignInLink from '../../play/joining/OfferSignInLink.svelte';
  import { isChallenged } from '../../play/seats.ts';
  import { isolated } from '../../play/words/names.ts';
  import { waitsForMe } from '../../play/words/status.ts';
  import { FRONT_KIND } from '../../games/kinds.ts';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Loading from '../../ui/Loading.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import PlayerGoose from '../../ui/PlayerGoose.svelte';
  import DeviceHome from '../device/DeviceHome.svelte';
  import LocalGameList from '../device/LocalGameList.svelte';
  import { readUnfinishedGames, withShownNames } from '../people.svelte.ts';
  import CurrentLeagues from '../leagues/CurrentLeagues.svelte';
  import { PolledGames } from '../polled-games.svelte.ts';
  import Challenges from './Challenges.svelte';
  import Footer from './Footer.svelte';
  import GameList from './GameList.svelte';
  import History from './History.svelte';
  import Opponents from './Opponents.svelte';
  import Scene from './Scene.svelte';
  import StartGame from './StartGame.svelte';

  const { player }: { player: Player } = $props();
  const list = new PolledGames(readUnfinishedGames);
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
  const idsOf = (some: GameSummary[] = []) =>
    some
      .map(({ id }) => id)
      .sort()
      .join();
  const ids = $derived(idsOf(games));
  const leagueGameIds = $derived(idsOf(games?.filter(({ leagueId }) => leagueId)));
  const count = $derived(games?.length);
  let unwatched = $state.raw<GameSummary[]>([]);
  /** The `ids` for which `unwatched` is known. */
  let checkedIds = $state<string>();
  let localCount = $state(0);

  const loadHostNews = withWords(['hostActs'], () => import('../host/HomeNews.svelte'));

  function noteUnwatched(ended: GameSummary[]) {
    unwatched = ended;
    checkedIds = ids;
  }

  /** A record that has just moved would give away a result that has yet to be watched. */
  const hidesRecord = (opponentId: string) =>
    checkedIds !== ids ||
    unwatched.some(({ seats }) => seats.some(({ playerId }) => playerId === opponentId));

  onMount(list.start);
  onMount(() => {
    // A host may have acted since the page was opened.
    if (route.visit > 0) void session.load();
  });

  $effect(() => {
    if (!games) return;
    keepCopy(LIST, { player, games: games.map(({ view, moves, options, ...summary }) => summary) });
    void forgetCopies([LIST, ...games.map(({ id }) => id)]);
  });
</script>

{#if error && !games}
  <DeviceHome {error} />
{:else}
  <Page
    title={calls > 0 ? `(${calls}) ${t('home.lists.yourTurn')}` : undefined}
    calling={calls > 0}
    layout="wide"
  >
    <div class="home">
      <div class="games stack">
        <div class="row">
          <a class="me" href="/players/{player.id}" aria-label={t('home.people.profile')}>
            <PlayerGoose {player} />
          </a>
          <h1 class="grow">{t('home.greeting', { name: isolated(player.name) })}</h1>
        </div>
        <InlineError text={list.staleness} />
        {#if player.host || player.hostActedAt}<Lazy load={loadHostNews} props={{ player }} />{/if}
        {#if session.isNew && count}<OfferSignInLink ondone={() => (session.isNew = false)} />{/if}
        {#if !games}
          <Loading />
        {:else if count === 0 && localCount === 0 && unwatched.length === 0 && !player.suspended}
          <p class="empty-list">{t('home.lists.empty')}</p>
        {/if}
        <GameList title={t('home.lists.yourTurn')} games={mine} />
        <GameList
          title={t('play.status.over')}
          games={unwatched.map(withShownNames)}
          hidesResults
        />
        <Challenges games={challenges} onrefused={list.refresh} />
        <!-- They are not polled, but read again when one of their games begins or ends. -->
        {#if games}{#key leagueGameIds}<CurrentLeagues />{/key}{/if}
        <LocalGameList oncount={(unfinished) => (localCount = unfinished)} />
      </div>
      {#if !player.suspended}
        <div class="start stack">
          <section class="card stack">
            <div class={['scene', { spare: count !== 0 }]}><Scene /></div>
            <h2>{t('home.start.title')}</h2>
            <StartGame kind={FRONT_KIND} />
          </section>
          <nav class="places row wrap" aria-label={t('home.people.label')}>
            <Button small icon="person" href="/players">{t('home.people.directory')}</Button>
            <Button small icon="qr" href="/players/{player.id}">{t('home.people.link')}</Button>
            <Button small icon="flag" href="/leagues">{t('home.leagues')}</Button>
            <Button small icon="list" href="/leaderboard">{t('home.people.leaderboard')}</Button>
          </nav>
        </div>
      {/if}
      <div class="games stack">
        <GameList title={t('home.lists.theirTurn')} games={theirs} />
        <GameList title={t('home.lists.invitations')} games={invitations} />
        <!-- A game that leaves the lists above has joined the history. -->
        {#if games}
          {#key ids}
            {#if !player.suspended}<Opponents {hidesRecord} />{/if}
            <History onunwatched={noteUnwatched} />
          {/key}
        {/if}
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

  .me {
    flex: none;
    width: 48px;
  }

  /* Two to a line, and equally wide where their words allow it. */
  .places > :global(.button) {
    flex: 1 1 40%;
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
