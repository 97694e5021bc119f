<script lang="ts">
  import type { Receiver } from '../../shared/api/routes/notices.ts';
  import { api } from '../app/api.ts';
  import { Task } from '../app/task.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Notice from '../ui/Notice.svelte';
  import { now } from '../ui/now.svelte.ts';
  import { timeAgo } from '../ui/time.ts';
  import { isThisDevice, stopPush } from './push.ts';
  import type { Receivers } from './receivers.svelte.ts';

  const { receiver, receivers }: { receiver: Receiver; receivers: Receivers } = $props();
  const task = new Task();
  const params = $derived({ receiverId: receiver.id });
  const { name, enabled, failure } = $derived(receiver);
  let testOutcome = $state('');
  let asks = $state(false);

  function change(request: () => Promise<unknown>) {
    testOutcome = '';
    void task.run(() => receivers.after(request));
  }

  async function sendTest() {
    const test = await api.request('POST /me/receivers/{receiverId}/test', { params });
    testOutcome = test.delivered ? 'The test was delivered.' : `The test failed. ${test.detail}`;
  }

  const toggle = () =>
    api.request('PATCH /me/receivers/{receiverId}', { params, body: { enabled: !enabled } });

  const remove = () =>
    isThisDevice(receiver)
      ? stopPush()
      : api.request('DELETE /me/receivers/{receiverId}', { params });
</script>

<li class="stack">
  <div>
    <b><bdi>{name}</bdi></b>
    {#if !enabled}<span class="off">Switched off</span>{/if}
    <p class="soft">{isThisDevice(receiver) ? 'This device' : receiver.address}</p>
    {#if failure}
      <p class="soft">First failed {timeAgo(failure.since, now.ms)}. {failure.detail}</p>
    {/if}
    <p role="status">{testOutcome}</p>
  </div>
  <Notice text={task.failure} />
  <div class="row wrap">
    <Button small busy={task.busy} onclick={() => change(sendTest)}>Send a test</Button>
    <Button
      small
      look={enabled ? 'plain' : 'primary'}
      busy={task.busy}
      onclick={() => change(toggle)}
    >
      Switch {enabled ? 'off' : 'on'}
    </Button>
    <Button small look="quiet" icon="close" label="Remove" onclick={() => (asks = true)} />
  </div>

  {#if asks}
    <Confirm
      question="Remove {name}?"
      consequence="It gets no more notices. You can add it again later."
      yes="Remove"
      no="Keep it"
      busy={task.busy}
      onyes={() => change(remove)}
      onclose={() => (asks = false)}
    />
  {/if}
</li>

<style>
  li {
    gap: 8px;
    padding: var(--gap) 0;
    border-top: 1px solid var(--line);
  }

  .off {
    padding: 2px 8px;
    border-radius: 8px;
    background: var(--danger-wash);
    color: var(--danger);
    font-size: 0.8125rem;
    font-weight: 700;
    white-space: nowrap;
  }
</style>
