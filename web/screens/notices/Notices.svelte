<script lang="ts">
  import { distinctNames } from '../../../shared/text/names.ts';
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
  let isAdding = $state(false);
</script>

<InlineError text={receivers.loading.failure}>
  <Button small onclick={receivers.load}>{t('shell.tryAgain')}</Button>
</InlineError>
{#if receivers.all}
  <ThisDevice {receivers} />
  {#if receivers.all.length > 0}
    <ul aria-label={t('receivers.list')}>
      {#each receivers.all as receiver (receiver.id)}<ReceiverRow
          {receiver}
          {receivers}
          name={names.get(receiver.id) ?? receiver.name}
        />{/each}
    </ul>
  {/if}
  <Button icon="letter" onclick={() => (isAdding = true)}>{t('receivers.add.title')}</Button>
{:else if receivers.loading.busy}
  <p class="soft" role="status">{t('shell.loading')}</p>
{/if}

{#if isAdding}<AddWebhook {receivers} onclose={() => (isAdding = false)} />{/if}
