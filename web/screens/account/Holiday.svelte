<script lang="ts">
  import { onMount } from 'svelte';
  import type { Me } from '../../../shared/api/routes/players.ts';
  import { message } from '../../../shared/messages/message.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Rich from '../../language/Rich.svelte';
  import { locale, t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';

  const WHEN = { dateStyle: 'full', timeStyle: 'short' } as const;
  const task = new Task();
  let holiday = $state.raw<Me['holiday']>();
  let days = $derived(Math.min(7, holiday?.daysLeft ?? 0));

  const show = (request: () => Promise<Me>) =>
    task.run(async () => ({ holiday } = await request()));

  function goOrReturn(event: SubmitEvent) {
    event.preventDefault();
    void show(() =>
      holiday?.until
        ? api.request('DELETE /me/holiday', {})
        : api.request('PUT /me/holiday', { body: { days } }),
    );
  }

  onMount(() => void show(api.me));
</script>

<p role="status">
  {#if holiday?.until}
    {const time = $derived(new Date(holiday.until).toLocaleString(locale(), WHEN))}
    <Rich message={message('account.holiday.until', { time })} />
  {:else}
    {t('account.holiday.meaning')}
    {#if holiday}<Rich
        message={message('account.holiday.daysLeft', { count: holiday.daysLeft })}
      />{/if}
  {/if}
</p>
<InlineError text={task.failure}>
  {#if !holiday}<Button small onclick={() => show(api.me)}>{t('shell.tryAgain')}</Button>{/if}
</InlineError>
{#if holiday && (holiday.until || holiday.daysLeft > 0)}
  <form class="row" onsubmit={goOrReturn}>
    {#if !holiday.until}
      <label class="grow">
        {t('account.holiday.days')}
        <input type="number" bind:value={days} required min="1" max={holiday.daysLeft} />
      </label>
    {/if}
    <Button submit busy={task.busy}>
      {holiday.until ? t('account.holiday.comeBack') : t('account.holiday.go')}
    </Button>
  </form>
{/if}

<style>
  form {
    align-items: end;
  }
</style>
