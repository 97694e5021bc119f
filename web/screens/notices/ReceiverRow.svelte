<script lang="ts">
  import type { Receiver } from '../../../shared/api/routes/notices.ts';
  import { api } from '../../app/api.ts';
  import RenameDialog from '../../app/session/RenameDialog.svelte';
  import { Task } from '../../app/task.svelte.ts';
  import { t, translated } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Icon from '../../ui/Icon.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';
  import { deviceName } from '../device-name.ts';
  import { isThisDevice, stopPush } from './push.ts';
  import type { Receivers } from './receivers.svelte.ts';

  interface Props {
    receiver: Receiver;
    receivers: Receivers;
    /** A name that no other receiver in the list has. */
    name: string;
  }

  const { receiver, receivers, name }: Props = $props();
  const task = new Task();
  const params = $derived({ receiverId: receiver.id });
  const { enabled, failure } = $derived(receiver);
  const added = $derived(timeAgo(receiver.createdAt, now.ms));
  let test = $state.raw<{ delivered: boolean; detail: string }>();
  let dialog = $state<'rename' | 'remove'>();

  const close = () => (dialog = undefined);

  function change(request: () => Promise<unknown>) {
    test = undefined;
    void task.run(() => receivers.after(request));
  }

  async function sendTest() {
    test = await api.request('POST /me/receivers/{receiverId}/test', { params });
  }

  const edit = (body: { name?: string; enabled?: boolean }) =>
    change(() => api.request('PATCH /me/receivers/{receiverId}', { params, body }));

  const remove = () =>
    isThisDevice(receiver)
      ? stopPush()
      : api.request('DELETE /me/receivers/{receiverId}', { params });
</script>

<li class="stack">
  <div>
    <div class="row">
      <p class="grow">
        <b><bdi>{name}</bdi></b>
        {#if !enabled}
          <span class="badge">{t('receivers.row.off')}</span>
        {:else if failure}
          <span class="badge">{t('receivers.row.failing')}</span>
        {/if}
      </p>
      <Button
        small
        look="quiet"
        icon="close"
        label={t('receivers.remove.button')}
        onclick={() => (dialog = 'remove')}
      />
    </div>
    <p class="soft">
      {isThisDevice(receiver) ? t('receivers.row.thisDevice') : receiver.address} · {t(
        'receivers.row.added',
        { ago: added },
      )}
    </p>
    {#if failure}
      <p class="failure row">
        <Icon name="warning" />
        {t('receivers.row.failedSince', {
          ago: timeAgo(failure.since, now.ms),
          reason: translated(failure),
        })}
      </p>
    {/if}
    <p role="status">
      {#if test?.delivered}{t('receivers.row.delivered')}{:else if test}{t(
          'receivers.row.testFailed',
          { reason: translated(test) },
        )}{/if}
    </p>
  </div>
  <InlineError text={task.failure} />
  <div class="row wrap">
    <Button small busy={task.busy} onclick={() => change(sendTest)}>
      {t('receivers.row.test')}
    </Button>
    <Button
      small
      look={enabled ? 'plain' : 'primary'}
      busy={task.busy}
      onclick={() => edit({ enabled: !enabled })}
    >
      {t(enabled ? 'receivers.row.switchOff' : 'receivers.row.switchOn')}
    </Button>
    <Button small onclick={() => (dialog = 'rename')}>{t('devices.rename.title')}</Button>
  </div>

  {#if dialog === 'rename'}
    <RenameDialog
      oldName={deviceName(receiver.name)}
      busy={task.busy}
      onrename={(name) => edit({ name })}
      onclose={close}
    />
  {:else if dialog === 'remove'}
    <Confirm
      question={t('receivers.remove.question', { name })}
      consequence={t('receivers.remove.consequence')}
      yes={t('receivers.remove.button')}
      no={t('receivers.remove.no')}
      busy={task.busy}
      onyes={() => change(remove)}
      onclose={close}
    />
  {/if}
</li>

<style>
  li {
    gap: 8px;
    padding: var(--gap) 0;
    border-top: 1px solid var(--line);
  }

  .badge,
  .failure {
    border-radius: 8px;
    background: var(--danger-wash);
    color: var(--danger);
  }

  .failure {
    margin-top: 6px;
    padding: 6px 10px;
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.25;
  }

  .badge {
    padding: 2px 8px;
    font-size: 0.8125rem;
    font-weight: 700;
    white-space: nowrap;
  }
</style>
