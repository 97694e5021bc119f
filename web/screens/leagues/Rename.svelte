<!-- @component Lets a league's organiser, or a host, give it another name. -->
<script lang="ts">
  import type { League } from '../../../shared/api/league.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import type { LiveLeague } from './live-league.svelte.ts';

  const { live, league }: { live: LiveLeague; league: League } = $props();
  const task = new Task();
  let name = $state('');
  let isOpen = $state(false);

  function open() {
    ({ name } = league);
    isOpen = true;
  }

  function rename(event: SubmitEvent) {
    event.preventDefault();
    const request = { params: live.params, body: { name } };
    void task.run(async () => {
      if (league.you.organiser) await live.change(api.request('PATCH /leagues/{id}', request));
      else await api.request('PATCH /host/leagues/{id}', request).then(live.refresh);
      isOpen = false;
    });
  }
</script>

<div><Button small onclick={open}>{t('leagues.rename.action')}</Button></div>

{#if isOpen}
  <Dialog title={t('leagues.rename.action')} onclose={() => (isOpen = false)}>
    <form class="stack" onsubmit={rename}>
      <label>
        {t('leagues.form.name')}
        <input bind:value={name} required autocomplete="off" dir="auto" />
      </label>
      {#if !league.you.organiser}<p class="soft">{t('leagues.rename.asHost')}</p>{/if}
      <InlineError text={task.failure} />
      <Button submit look="primary" busy={task.busy}>{t('shell.save')}</Button>
    </form>
  </Dialog>
{/if}
