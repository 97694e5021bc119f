<!-- @component Who has joined an open league, and the organiser's button to start it. -->
<script lang="ts">
  import type { League } from '../../../shared/api/league.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import type { LiveLeague } from './live-league.svelte.ts';
  import Member from './Member.svelte';
  import { dateOf } from './words.ts';

  const { live, league }: { live: LiveLeague; league: League } = $props();
  const task = new Task();
  const missing = $derived(league.minPlayers - league.playerCount);
  /** The players that the organiser is asked about. Nobody else may be started with them. */
  let asked = $state.raw<string[]>();

  function start() {
    const request = { params: live.params, body: { players: asked } };
    void task.run(() => live.change(api.request('POST /leagues/{id}/start', request)));
  }
</script>

<section class="card stack" aria-label={t('home.setUp.players')}>
  <h2>{t('leagues.entrants.count', { count: league.playerCount, most: league.maxPlayers })}</h2>
  <ul>
    {#each league.players as { id } (id)}<li><Member {league} {id} /></li>{/each}
  </ul>
  <p class="soft">
    {missing > 0
      ? t('leagues.entrants.missing', { count: missing })
      : t('leagues.form.ends', { date: dateOf(now.ms + league.longestSeconds * 1000) })}
  </p>
  {#if league.you.organiser}
    <InlineError text={task.failure} />
    <Button
      look="primary"
      disabled={!league.may.includes('start')}
      busy={task.busy}
      onclick={() => (asked = league.players.map(({ id }) => id))}
    >
      {t(task.busy ? 'leagues.entrants.starting' : 'leagues.entrants.start')}
    </Button>
  {/if}
</section>

{#if asked}
  <Confirm
    question={t('leagues.entrants.question', { count: asked.length })}
    consequence={t('leagues.entrants.consequence')}
    yes={t('leagues.entrants.start')}
    no={t('shell.notNow')}
    look="primary"
    onyes={start}
    onclose={() => (asked = undefined)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(135px, 1fr));
    gap: 6px var(--gap);
  }
</style>
