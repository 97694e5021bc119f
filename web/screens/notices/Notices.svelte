<script lang="ts">
  import type { BodyOf } from '../../../shared/api/routes/index.ts';
  import { distinctNames } from '../../../shared/text/names.ts';
  import { api } from '../../app/api.ts';
  import NameInput from '../../app/session/NameInput.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { deviceName } from '../device-name.ts';
  import AddWebhook from './AddWebhook.svelte';
  import ReceiverRow from './ReceiverRow.svelte';
  import { Receivers } from './receivers.svelte.ts';
  import ThisDevice from './ThisDevice.svelte';

  const receivers = new Receivers();
  const names = $derived(
    distinctNames((receivers.all ?? []).map(({ id, name }) => ({ id, name: deviceName(name) }))),
  );
  const isSuspended = $derived(!!session.player?.suspended);
  let isAdding = $state(false);
  let newName = $state('');

  async function add(webhook: BodyOf<'POST /me/receivers'>) {
    const body = { ...webhook, name: newName.trim() || undefined };
    const added = await api.request('POST /me/receivers', { body });
    newName = '';
    await receivers.load();
    return added;
  }
</script>

<InlineError text={receivers.loading.failure}>
  <Button small onclick={receivers.load}>{t('shell.tryAgain')}</Button>
</InlineError>
{#if receivers.all}
  {#if !isSuspended}<ThisDevice {receivers} />{/if}
  {#if receivers.all.length > 0}
    <ul aria-label={t('receivers.list')}>
      {#each receivers.all as receiver (receiver.id)}<ReceiverRow
          {receiver}
          {receivers}
          name={names.get(receiver.id) ?? receiver.name}
        />{/each}
    </ul>
  {/if}
  {#if isSuspended}
    <p class="soft">{t('receivers.suspended')}</p>
  {:else}
    <Button icon="letter" onclick={() => (isAdding = true)}>{t('receivers.add.title')}</Button>
  {/if}
{:else if receivers.loading.busy}
  <p class="soft" role="status">{t('shell.loading')}</p>
{/if}

{#if isAdding}
  <AddWebhook onadd={add} onclose={() => (isAdding = false)}>
    <label>
      {t('receivers.add.name')}
      <NameInput bind:name={newName} placeholder={t('receivers.add.placeholder')} />
    </label>
  </AddWebhook>
{/if}
