<!-- @component Takes a passkey, a sign-in link or a code. Nothing changes until a person confirms. -->
<script lang="ts">
  import { isCutShort, parseFragment, parseLink, signInProof } from '../../shared/api/links.ts';
  import { message } from '../../shared/messages/message.ts';
  import { api, hasStatus } from '../app/api.ts';
  import { explain, linkCutShort } from '../app/explain-error.ts';
  import Page from '../app/Page.svelte';
  import { navigate } from '../app/routing/router.svelte.ts';
  import { session } from '../app/session/session.svelte.ts';
  import { Task } from '../app/task.svelte.ts';
  import Rich from '../language/Rich.svelte';
  import { t } from '../language/t.ts';
  import { isolated } from '../play/words/names.ts';
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';
  import InlineError from '../ui/InlineError.svelte';
  import { dropSubscription } from './notices/push.ts';
  import { runPrompt, signInWithPasskey } from './passkeys/browser-prompts.ts';
  import { passkeysWorkHere } from './passkeys/support.ts';

  const carried = parseFragment(location.hash)?.kind;
  const hasProof = carried === 'link' || carried === 'code';
  const isCut = carried !== 'invite' && carried !== 'watch' && isCutShort(location.href);
  const next = new URLSearchParams(location.search).get('next') ?? '';
  // Only a path of our own, with the invitation that it may have come with.
  const onward = /^(\/[\w-]+)+$/.test(next) ? next + (hasProof ? '' : location.hash) : '/';
  const task = new Task();
  // Until then, nobody could be warned of whom this signs out.
  const isKnown = $derived(session.player !== undefined || session.error !== undefined);
  let opened = $state(hasProof && !isCut ? location.hash : '');
  let typed = $state('');

  if (isCut) task.fail(() => explain(linkCutShort()).advice);

  async function signInWithText() {
    const body = { ...signInProof(opened || typed), cookie: true };
    try {
      await session.signIn(() => api.request('POST /sign-in', { body }));
    } catch (error) {
      // The link is dead, so make room for another.
      if (hasStatus(error, 401)) opened = '';
      throw error;
    }
  }

  async function enter(signIn: () => Promise<void>) {
    const before = session.player;
    await signIn();
    if (before?.id !== session.player?.id) await dropSubscription();
    navigate(onward, { replace: true });
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (parseLink(typed)?.gameId) {
      task.fail(() => t('account.signIn.gameLink'));
    } else if (typed.includes('#') && isCutShort(typed))
      task.fail(() => explain(linkCutShort()).advice);
    else void task.run(() => enter(signInWithText));
  }
</script>

<Page title={t('shell.signIn')}>
  <Message title={t('account.signIn.title')} mood="honking">
    <form class="stack" onsubmit={submit}>
      {#if opened}
        <p>{t('account.signIn.opened')}</p>
      {:else}
        <p>{t('account.signIn.ask')}</p>
        <label>
          {t('account.signIn.field')}
          <input
            bind:value={typed}
            required
            pattern=".*\S.*"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            placeholder="ABCD-1234"
          />
        </label>
      {/if}
      {#if session.player}
        <p class="card">
          <Rich
            message={message('account.signIn.replaces', { name: isolated(session.player.name) })}
            href="/account"
          />
        </p>
      {/if}
      <InlineError text={task.failure} />
      <Button submit look="primary" busy={task.busy || !isKnown}>{t('shell.signIn')}</Button>
      {#if !opened && passkeysWorkHere()}
        <Button
          icon="key"
          busy={task.busy || !isKnown}
          onclick={() => runPrompt(task, () => enter(signInWithPasskey))}
        >
          {t('passkeys.signIn')}
        </Button>
      {/if}
    </form>
    {#if !opened}
      <p class="soft">{t('account.signIn.where')}</p>
      <p class="soft">{t('account.signIn.lost')}</p>
    {/if}
  </Message>
</Page>
