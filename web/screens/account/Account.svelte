<script lang="ts">
  import SignedIn from '../../app/SignedIn.svelte';
  import SignInLink from '../../app/SignInLink.svelte';
  import Button from '../../ui/Button.svelte';
  import SignOut from './SignOut.svelte';
</script>

<SignedIn title="Account">
  {#snippet children(player)}
    <h1><bdi>{player.name}</bdi></h1>
    <section class="card stack">
      <h2>Play on another device</h2>
      <SignInLink />
    </section>
    <section class="card stack">
      <h2>Scripts and browsers</h2>
      <p>Let a script play as you, and see where you are signed in.</p>
      <Button href="/tokens">Tokens</Button>
    </section>
    <SignOut />
  {/snippet}
</SignedIn>
