<!-- @component Takes a sign-in link or a short code. Nothing changes until a person confirms. -->
<script lang="ts">
  import { isCutShort, parseFragment, parseLink, signInProof } from '../../shared/api/links.ts';
  import { hasStatus } from '../app/api.ts';
  import { explain, linkCutShort } from '../app/explain-error.ts';
  import Page from '../app/Page.svelte';
  import { navigate } from '../app/routing/router.svelte.ts';
  import { session } from '../app/session/session.svelte.ts';
  import { Task } from '../app/task.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';
  import InlineError from '../ui/InlineError.svelte';
  import { dropSubscription } from './notices/push.ts';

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

  if (isCut) task.failure = explain(linkCutShort()).advice;

  async function signIn() {
    const before = session.player;
    try {
      await session.signIn(signInProof(opened || typed));
    } catch (error) {
      // The link is dead, so make room for another.
      if (hasStatus(error, 401)) opened = '';
      throw error;
    }
    if (before?.id !== session.player?.id) await dropSubscription();
    navigate(onward, { replace: true });
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (parseLink(typed)?.gameId) {
      task.failure = 'That link leads to a game. A sign-in link has /sign-in in it.';
    } else if (typed.includes('#') && isCutShort(typed))
      task.failure = explain(linkCutShort()).advice;
    else void task.run(signIn);
  }
</script>

<Page title="Sign in">
  <Message title="Welcome back" mood="honking">
    <form class="stack" onsubmit={submit}>
      {#if opened}
        <p>This link opens your games in this browser. Use it only if it is your own.</p>
      {:else}
        <p>Type a code from your other device, or paste the link that you sent yourself.</p>
        <label>
          Sign-in link or code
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
          Signing in as another player signs <b><bdi>{session.player.name}</bdi></b> out of this
          browser. <a href="/account">Save their sign-in link</a> first.
        </p>
      {/if}
      <InlineError text={task.failure} />
      <Button submit look="primary" busy={task.busy || !isKnown}>Sign in</Button>
    </form>
    {#if !opened}
      <p class="soft">Both are under Account, wherever you are signed in.</p>
    {/if}
  </Message>
</Page>
