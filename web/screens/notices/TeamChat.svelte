<!-- @component For a league's organiser: the chat that gets its start, results and winner. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { BodyOf } from '../../../shared/api/routes/index.ts';
  import type { LeagueReceiver } from '../../../shared/api/routes/notices.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { deviceName } from '../device-name.ts';
  import AddWebhook from './AddWebhook.svelte';
  import ReceiverCard from './ReceiverCard.svelte';

  const { leagueId }: { leagueId: string } = $props();
  const params = $derived({ id: leagueId });
  const loading = new Task();
  /** Undefined until it has been read. */
  let chat = $state.raw<LeagueReceiver | null>();
  let isAdding = $state(false);

  async function read() {
    chat = (await api.request('GET /leagues/{id}/receiver', { params })).receiver;
  }

  const load = () => loading.run(read);

  async function add(body: BodyOf<'PUT /leagues/{id}/receiver'>) {
    const added = await api.request('PUT /leagues/{id}/receiver', { params, body });
    chat = added;
    return added;
  }

  onMount(() => void load());
</script>

<div class="stack">
  <p class="soft">{t('teamChat.purpose')}</p>
  <InlineError text={loading.failure}>
    <Button small onclick={load}>{t('shell.tryAgain')}</Button>
  </InlineError>
  {#if chat}
    <ReceiverCard
      receiver={chat}
      name={deviceName(chat.name)}
      address={chat.address}
      sendTest={() => api.request('POST /leagues/{id}/receiver/test', { params })}
      switchTo={(enabled) =>
        api.request('PATCH /leagues/{id}/receiver', { params, body: { enabled } })}
      remove={() => api.request('DELETE /leagues/{id}/receiver', { params })}
      reload={read}
    />
  {:else if chat === null}
    <Button icon="letter" onclick={() => (isAdding = true)}>{t('receivers.add.title')}</Button>
  {:else if loading.busy}
    <p class="soft" role="status">{t('shell.loading')}</p>
  {/if}
</div>

{#if isAdding}
  <AddWebhook onadd={add} ntfyNote={t('teamChat.ntfyLimit')} onclose={() => (isAdding = false)}>
    <p class="soft">{t('teamChat.whoReads')}</p>
  </AddWebhook>
{/if}
