<!-- @component The games that wait for the player, and who is holding the league up. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { League, LeagueProgress } from '../../../shared/api/league.ts';
  import { MINUTE } from '../../../shared/engine/clocks/time.ts';
  import { api } from '../../app/api.ts';
  import { explain } from '../../app/explain-error.ts';
  import { startPoll } from '../../app/poll.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { now, serverTime } from '../../ui/now.svelte.ts';
  import { timeLeft } from '../../ui/time.ts';
  import type { LiveLeague } from './live-league.svelte.ts';
  import Member from './Member.svelte';
  import { nameOf } from './words.ts';

  const FIRST_SHOWN = 3;
  /** This reads every running game, so it is not polled. */
  const FRESH_FOR_MS = MINUTE;
  const OWN_TURNS_POLL_MS = 20_000;

  const { live, league }: { live: LiveLeague; league: League } = $props();
  const task = new Task();
  let progress = $state.raw<LeagueProgress>();
  let awaitingMe = $state.raw<string[]>([]);
  let error = $state.raw<unknown>();
  let showsAll = $state(false);
  let hasNudged = $state(false);

  const me = $derived(session.player?.id ?? '');
  const running = $derived(league.games.filter(({ status }) => status === 'active'));
  const myTurn = $derived(running.filter(({ id }) => awaitingMe.includes(id)));
  const slow = $derived(progress?.players ?? []);
  /** It changes when a game begins or ends, and when time is given. */
  const stage = $derived(`${running.map(({ id }) => id).join()} ${league.endsBy}`);

  /** A big league's progress can be minutes old, and would offer a game that was just played. */
  async function readOwnTurns() {
    if (!league.you.playing) return [];
    const query = { turn: 'mine', kind: league.kind } as const;
    return (await api.request('GET /games', { query })).games.map(({ id }) => id);
  }

  async function read() {
    try {
      const { params, link } = live;
      [progress, awaitingMe] = await Promise.all([
        api.request('GET /leagues/{id}/progress', { params, link }),
        readOwnTurns(),
      ]);
      error = undefined;
    } catch (failure) {
      error = failure;
    }
  }

  function readIfOld() {
    const isOld = !progress || serverTime() - Date.parse(progress.asOf) > FRESH_FOR_MS;
    if (isOld && !document.hidden) void read();
  }

  /** A move changes nothing in the league, so the player's own turns are watched apart from it. */
  async function readIfTurnsChanged() {
    if (!progress) return;
    const turns = await readOwnTurns().catch(() => awaitingMe);
    if (turns.join() !== awaitingMe.join()) await read();
  }

  onMount(() => startPoll(readIfTurnsChanged, OWN_TURNS_POLL_MS).stop);

  $effect(() => {
    if (stage) void untrack(read);
  });

  const nudge = () =>
    task.run(async () => {
      await live.change(api.request('POST /leagues/{id}/nudge', { params: live.params }));
      hasNudged = true;
    });
</script>

<svelte:document onvisibilitychange={readIfOld} />

<InlineError text={error ? explain(error).advice : ''}>
  <Button small onclick={read}>{t('shell.tryAgain')}</Button>
</InlineError>
{#if myTurn.length > 0}
  <section class="stack" aria-label={t('home.lists.yourTurn')}>
    <h2>{t('home.lists.yourTurn')}</h2>
    <div class="row wrap">
      {#each myTurn as { id, players } (id)}
        <Button small look="primary" href="/games/{id}">
          {t('leagues.progress.play', {
            name: nameOf(league, players[0] === me ? players[1] : players[0]),
          })}
        </Button>
      {/each}
    </div>
  </section>
{/if}
{#if slow.length > 0}
  <section class="card stack" aria-label={t('leagues.progress.title')}>
    <h2>{t('leagues.progress.title')}</h2>
    <ul>
      {#each showsAll ? slow : slow.slice(0, FIRST_SHOWN) as player (player.playerId)}
        <li class="row">
          <div class="grow"><Member {league} id={player.playerId} /></div>
          <span class="soft">
            <span>{t('leagues.progress.games', { count: player.games })}</span>
            {#if player.deadline}<span>{timeLeft(player.deadline, now.ms)}</span>{/if}
          </span>
        </li>
      {/each}
    </ul>
    <InlineError text={task.failure} />
    <div class="row wrap">
      {#if !showsAll && slow.length > FIRST_SHOWN}
        <Button small onclick={() => (showsAll = true)}>
          {t('home.opponents.showAll', { count: slow.length })}
        </Button>
      {/if}
      {#if league.may.includes('nudge')}
        <Button small icon="letter" busy={task.busy} onclick={nudge}>
          {t('leagues.progress.nudge')}
        </Button>
      {/if}
      {#if league.nextNudgeAt || hasNudged}
        <p class="soft" role="status">{t('leagues.progress.nudged')}</p>
      {/if}
    </div>
  </section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 270px), 1fr));
    gap: 6px 32px;
  }

  li > span {
    display: grid;
    line-height: 1.15;
    text-align: end;
  }

  section > .row:not(:has(:global(*))) {
    display: none;
  }
</style>
