<!-- @component How a league ended: its winner, and the way to the next season. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { League } from '../../../shared/api/league.ts';
  import { api } from '../../app/api.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Goose from '../../ui/Goose.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import PlayerGoose from '../../ui/PlayerGoose.svelte';
  import type { LiveLeague } from './live-league.svelte.ts';
  import { memberOf, nameOf } from './words.ts';

  const REASONS = {
    played: 'nobody',
    cancelled: 'cancelled',
    lapsed: 'lapsed',
    'organiser-gone': 'organiserGone',
  } as const;
  const MOST_GEESE = 3;

  const { live, league }: { live: LiveLeague; league: League } = $props();
  const { winners, ending, nextSeasonId } = $derived(league);
  const task = new Task();

  let name = $state(untrack(() => league.name));

  function nextSeason(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      const request = { params: live.params, body: { name } };
      navigate(`/leagues/${(await api.request('POST /leagues/{id}/next-season', request)).id}`);
    });
  }
</script>

<section class="card stack">
  <div class="podium row">
    {#each winners.slice(0, MOST_GEESE) as id (id)}
      <div class="goose">
        <PlayerGoose player={memberOf(league, id) ?? { id }} mood="crowned" />
      </div>
    {:else}
      <div class="goose"><Goose mood="asleep" /></div>
    {/each}
  </div>
  <h2>
    {winners.length > 0
      ? t('leagues.ending.won', {
          count: winners.length,
          names: winners.map((id) => nameOf(league, id)),
        })
      : t(`leagues.ending.${REASONS[ending?.reason ?? 'played']}`)}
  </h2>
  <InlineError text={task.failure} />
  {#if nextSeasonId}
    <Button look="primary" href="/leagues/{nextSeasonId}">{t('leagues.ending.toNext')}</Button>
  {:else if league.may.includes('next-season')}
    <form class="stack" onsubmit={nextSeason}>
      <label>
        {t('leagues.ending.nextName')}
        <input bind:value={name} required autocomplete="off" />
      </label>
      <Button submit look="primary" busy={task.busy}>{t('leagues.ending.startNext')}</Button>
    </form>
    <p class="soft">{t('leagues.ending.nextHas')}</p>
  {/if}
</section>

<style>
  section {
    justify-items: center;
    padding-top: 0;
    overflow: hidden;
    text-align: center;
  }

  .podium {
    justify-content: center;
    width: calc(100% + 32px);
    padding: 20px 0 8px;
    background: linear-gradient(var(--sky) 72%, var(--grass-light) 0 86%, var(--grass) 0);
  }

  .goose {
    flex: 0 1 120px;
  }

  form {
    width: min(100%, 320px);
    text-align: start;
  }

  h2 {
    font-size: 1.4rem;
  }
</style>
