<script lang="ts">
  import { onMount } from 'svelte';
  import type { Me } from '../../../shared/api/routes/players.ts';
  import { counted } from '../../../shared/messages/english.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';

  const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'full', timeStyle: 'short' });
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
    You are on holiday until <b>{WHEN.format(Date.parse(holiday.until))}</b>. If you come back
    early, you keep the days that have not begun.
  {:else}
    Your clocks of a day or more pause, and keep the time that they had left.
    {#if holiday}You have <b>{counted(holiday.daysLeft, 'day')}</b> to take.{/if}
  {/if}
</p>
<InlineError text={task.failure}>
  {#if !holiday}<Button small onclick={() => show(api.me)}>Try again</Button>{/if}
</InlineError>
{#if holiday && (holiday.until || holiday.daysLeft > 0)}
  <form class="row" onsubmit={goOrReturn}>
    {#if !holiday.until}
      <label class="grow">
        Days away <input type="number" bind:value={days} required min="1" max={holiday.daysLeft} />
      </label>
    {/if}
    <Button submit busy={task.busy}>{holiday.until ? 'Come back now' : 'Go on holiday'}</Button>
  </form>
{/if}

<style>
  form {
    align-items: end;
  }
</style>
