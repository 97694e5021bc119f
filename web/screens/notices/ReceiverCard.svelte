<!-- @component A player's or a league's receiver: its health, and what can be done with any. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Receiver } from '../../../shared/api/routes/notices.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t, translated } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Icon from '../../ui/Icon.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';

  type Request = () => Promise<unknown>;

  interface Outcome {
    delivered: boolean;
    detail: string;
  }

  interface Props {
    receiver: Pick<Receiver, 'enabled' | 'failure' | 'createdAt'>;
    name: string;
    address: string;
    note?: string;
    sendTest: () => Promise<Outcome>;
    switchTo: (enabled: boolean) => Promise<unknown>;
    remove: Request;
    /** Reads the receiver again, after a change. */
    reload: Request;
    /** More controls, which make their requests through `change`. */
    children?: Snippet<[change: (request: Request) => void, busy: boolean]>;
  }

  const { receiver, name, address, note, sendTest, switchTo, remove, reload, children }: Props =
    $props();
  const task = new Task();
  const { enabled, failure } = $derived(receiver);
  const added = $derived(timeAgo(receiver.createdAt, now.ms));
  let test = $state.raw<Outcome>();
  let isRemoving = $state(false);

  function change(request: Request) {
    test = undefined;
    void task.run(() => request().then(() => reload()));
  }
</script>

<div class="receiver stack">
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
        onclick={() => (isRemoving = true)}
      />
    </div>
    <p class="soft">
      {address} · {t('receivers.row.added', { ago: added })}
    </p>
    {#if note}<p class="soft">{note}</p>{/if}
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
  {#if !session.player?.suspended}
    <div class="row wrap">
      <Button small busy={task.busy} onclick={() => change(async () => (test = await sendTest()))}>
        {t('receivers.row.test')}
      </Button>
      <Button
        small
        look={enabled ? 'plain' : 'primary'}
        busy={task.busy}
        onclick={() => change(() => switchTo(!enabled))}
      >
        {t(enabled ? 'receivers.row.switchOff' : 'receivers.row.switchOn')}
      </Button>
      {@render children?.(change, task.busy)}
    </div>
  {/if}

  {#if isRemoving}
    <Confirm
      question={t('receivers.remove.question', { name })}
      consequence={t('receivers.remove.consequence')}
      yes={t('receivers.remove.button')}
      no={t('receivers.remove.no')}
      busy={task.busy}
      onyes={() => change(remove)}
      onclose={() => (isRemoving = false)}
    />
  {/if}
</div>

<style>
  .receiver {
    gap: 8px;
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
