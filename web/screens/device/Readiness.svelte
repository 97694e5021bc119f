<!-- @component Which kinds of game can be played with no connection, and the way to get the rest. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { PageRefusal } from '../../app/explain-error.ts';
  import { startPoll } from '../../app/poll.ts';
  import { addressOf } from '../../app/routing/demo.ts';
  import type { Question } from '../../app/service-worker/release.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { KIND_NAMES } from '../../games/kinds.ts';
  import { wantedLanguage } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import { kindTitle } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import InlineError from '../../ui/InlineError.svelte';

  const SHORTEST_POLL_MS = 1000;

  const task = new Task();
  /** Null if this browser has no service worker for the page. */
  let ready = $state.raw<string[] | null>();
  const lacksSome = $derived(ready && ready.length < KIND_NAMES.length);

  /** Resolves once the service worker has answered. */
  async function ask(type: Question['type']) {
    const workers = 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;
    const registration = await workers?.getRegistration().catch(() => undefined);
    if (!registration) ready = null;
    if (!registration?.active) return;
    const { port1, port2 } = new MessageChannel();
    const question: Question = { type, language: wantedLanguage() };
    registration.active.postMessage(question, [port2]);
    ready = await new Promise<string[]>(
      (resolve) => (port1.onmessage = ({ data }) => resolve(data)),
    );
  }

  const downloadAll = () =>
    task.run(async () => {
      // The browser may otherwise clear the files, and the games with them, when it runs short.
      navigator.storage?.persist?.().catch(() => {});
      await ask('DOWNLOAD_ALL');
      if (lacksSome) throw new PageRefusal('partNotLoaded');
    });

  // The poll does not wait for an answer, since the worker of an older release gives none.
  onMount(() => startPoll(async () => void ask('WHAT_IS_READY'), SHORTEST_POLL_MS).stop);
</script>

<section class="card stack" aria-label={t('local.ready.title')}>
  <h2>{t('local.ready.title')}</h2>
  <ul>
    {#each KIND_NAMES as kind (kind)}
      {const isReady = $derived(ready?.includes(kind))}
      <li class="row">
        <a class="grow" href={addressOf(`/new/${kind}?on=device`)}>{kindTitle(kind)}</a>
        {#if ready}
          <span class="row soft">
            {#if isReady}<Icon name="check" />{/if}
            {t(isReady ? 'local.ready.yes' : 'local.ready.no')}
          </span>
        {/if}
      </li>
    {/each}
  </ul>
  {#if ready === null}
    <p class="soft">{t('local.ready.never')}</p>
  {:else if lacksSome}
    <InlineError text={task.failure && t('local.ready.failed')} />
    <Button icon="download" busy={task.busy} onclick={downloadAll}>
      {t(task.busy ? 'local.ready.downloading' : 'local.ready.downloadAll')}
    </Button>
  {/if}
</section>

<style>
  a {
    padding: 10px 0;
    font-weight: 700;
  }

  span {
    gap: 4px;
  }
</style>
