<script lang="ts">
  import { NOTICE_TYPES } from '../../../shared/api/notice-types.ts';
  import type { BodyOf } from '../../../shared/api/routes/index.ts';
  import type { Receiver } from '../../../shared/api/routes/notices.ts';
  import { api } from '../../app/api.ts';
  import RenameDialog from '../../app/session/RenameDialog.svelte';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import { deviceName } from '../device-name.ts';
  import ChooseNotices from './ChooseNotices.svelte';
  import { isThisDevice, stopPush } from './push.ts';
  import ReceiverCard from './ReceiverCard.svelte';
  import type { Receivers } from './receivers.svelte.ts';

  interface Props {
    receiver: Receiver;
    receivers: Receivers;
    /** A name that no other receiver in the list has. */
    name: string;
  }

  const { receiver, receivers, name }: Props = $props();
  const params = $derived({ receiverId: receiver.id });
  const share = $derived({ count: receiver.notices.length, most: NOTICE_TYPES.length });
  let dialog = $state<'rename' | 'choose'>();

  const close = () => (dialog = undefined);

  const edit = (body: BodyOf<'PATCH /me/receivers/{receiverId}'>) =>
    api.request('PATCH /me/receivers/{receiverId}', { params, body });

  const remove = () =>
    isThisDevice(receiver)
      ? stopPush()
      : api.request('DELETE /me/receivers/{receiverId}', { params });
</script>

<li>
  <ReceiverCard
    {receiver}
    {name}
    address={isThisDevice(receiver) ? t('receivers.row.thisDevice') : receiver.address}
    note={share.count < share.most ? t('receivers.choose.some', share) : undefined}
    sendTest={() => api.request('POST /me/receivers/{receiverId}/test', { params })}
    switchTo={(enabled) => edit({ enabled })}
    {remove}
    reload={() => receivers.after()}
  >
    {#snippet children(change, busy)}
      <Button small onclick={() => (dialog = 'choose')}>{t('receivers.choose.title')}</Button>
      <Button small onclick={() => (dialog = 'rename')}>{t('devices.rename.title')}</Button>
      {#if dialog === 'rename'}
        <RenameDialog
          oldName={deviceName(receiver.name)}
          {busy}
          onrename={(name) => change(() => edit({ name }))}
          onclose={close}
        />
      {:else if dialog === 'choose'}
        <ChooseNotices
          notices={receiver.notices}
          {busy}
          onchoose={(notices) => change(() => edit({ notices }))}
          onclose={close}
        />
      {/if}
    {/snippet}
  </ReceiverCard>
</li>

<style>
  li {
    padding: var(--gap) 0;
    border-top: 1px solid var(--line);
  }
</style>
