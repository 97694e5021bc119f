<script lang="ts">
  import Page from '../app/Page.svelte';
  import { navigate } from '../app/router.svelte.ts';
  import { session } from '../app/session.svelte.ts';
  import { Task } from '../app/task.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';
  import Notice from '../ui/Notice.svelte';

  const opened = location.hash.startsWith('#link=') ? location.href : '';
  const next = new URLSearchParams(location.search).get('next') ?? '';
  // Only a path of our own, with the invitation that it may have come with.
  const onward = /^(\/[\w-]+)+$/.test(next) ? next + (opened ? '' : location.hash) : '/';
  const task = new Task();
  let pasted = $state('');

  function signIn(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      await session.signIn(opened || pasted);
      navigate(onward, { replace: true });
    });
  }
</script>

<Page title="Sign in">
  <Message title="Welcome back" mood="honking">
    <form class="stack" onsubmit={signIn}>
      {#if opened}
        <p>This link opens your games in this browser. Use it only if it is your own.</p>
      {:else}
        <p>Open the sign-in link that you sent yourself, or paste it here.</p>
        <label>Sign-in link <input bind:value={pasted} required autocomplete="off" /></label>
      {/if}
      {#if session.player}
        <p class="soft">
          This browser is now signed in as <b><bdi>{session.player.name}</bdi></b>. If that is
          another player, <a href="/account">save their sign-in link</a> first.
        </p>
      {/if}
      <Notice text={task.failure} />
      <Button submit look="primary" busy={task.busy}>Sign in</Button>
    </form>
    <p class="soft">No link? Make one under Account, on a device where you are signed in.</p>
  </Message>
</Page>
