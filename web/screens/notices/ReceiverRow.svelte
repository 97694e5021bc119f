<script lang="ts">
  import type { Receiver } from '../../../shared/api/routes/notices.ts';
  import { api } from '../../app/api.ts';
  import RenameDialog from '../../app/session/RenameDialog.svelte';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Icon from '../../ui/Icon.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';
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
  let testOutcome = $state('');
  let dialog = $state<'rename' | 'remove'>();

  const close = () => (dialog = undefined);

  function change(request: () => Promise<unknown>) {
    testOutcome = '';
    void task.run(() => receivers.after(request));
  }

  async function sendTest() {
    const test = await api.request('POST /me/receivers/{receiverId}/test', { params });
    testOutcome = test.delivered ? 'The test was delivered.' : `The test failed. ${test.detail}`;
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
          <span class="badge">Switched off</span>
        {:else if failure}
          <span class="badge">Failing</span>
        {/if}
      </p>
      <Button small look="quiet" icon="close" label="Remove" onclick={() => (dialog = 'remove')} />
    </div>
    <p class="soft">
      {isThisDevice(receiver) ? 'This device' : receiver.address} · added {added}
    </p>
    {#if failure}
      <p class="failure row">
        <Icon name="warning" /> First failed {timeAgo(failure.since, now.ms)}. {failure.detail}
      </p>
    {/if}
    <p role="status">{testOutcome}</p>
  </div>
  <InlineError text={task.failure} />
  <div class="row wrap">
    <Button small busy={task.busy} onclick={() => change(sendTest)}>Send a test</Button>
    <Button
      small
      look={enabled ? 'plain' : 'primary'}
      busy={task.busy}
      onclick={() => edit({ enabled: !enabled })}
    >
      Switch {enabled ? 'off' : 'on'}
    </Button>
    <Button small onclick={() => (dialog = 'rename')}>Rename</Button>
  </div>

  {#if dialog === 'rename'}
    <RenameDialog
      oldName={receiver.name}
      busy={task.busy}
      onrename={(name) => edit({ name })}
      onclose={close}
    />
  {:else if dialog === 'remove'}
    <Confirm
      question="Remove {name}?"
      consequence="It gets no more notices. You can add it again later."
      yes="Remove"
      no="Keep it"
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
