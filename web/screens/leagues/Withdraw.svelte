<script lang="ts">
  import type { League } from '../../../shared/api/league.ts';
  import { api } from '../../app/api.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import type { LiveLeague } from './live-league.svelte.ts';

  const { live, league }: { live: LiveLeague; league: League } = $props();
  const task = new Task();
  /** Leaving costs nothing before the start, so the server is told what the player was asked. */
  let askedWhile = $state<League['status']>();

  let box: HTMLElement;

  // A league that has started meanwhile has pushed the refusal off the screen.
  $effect(() => {
    if (task.failure) box.scrollIntoView({ block: 'center' });
  });

  function withdraw() {
    const request = { params: live.params, body: { status: askedWhile } };
    const losesSight = askedWhile === 'open' && !league.you.organiser;
    void task.run(async () => {
      await live.change(api.request('POST /leagues/{id}/withdraw', request));
      if (losesSight) navigate('/');
    });
  }
</script>

<InlineError text={task.failure} />
<div bind:this={box}>
  <Button look="quiet" icon="flag" busy={task.busy} onclick={() => (askedWhile = league.status)}>
    {t('leagues.withdraw.action')}
  </Button>
</div>

{#if askedWhile}
  <Confirm
    question={t('leagues.withdraw.question')}
    consequence={t(askedWhile === 'open' ? 'leagues.withdraw.before' : 'leagues.withdraw.during')}
    yes={t('leagues.withdraw.action')}
    no={t('shell.notNow')}
    onyes={withdraw}
    onclose={() => (askedWhile = undefined)}
  />
{/if}

<style>
  div {
    text-align: center;
  }
</style>
