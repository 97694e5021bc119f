<!-- @component Invitations are often opened in a chat app's own browser, which forgets. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';

  const { ondone }: { ondone: () => void } = $props();
  let isOpen = $state(false);
</script>

<div class="offer row">
  <Button small look="quiet" icon="key" onclick={() => (isOpen = true)}>
    Send yourself your sign-in link
  </Button>
  <Button small look="quiet" icon="close" label="Not now" onclick={ondone} />
</div>

{#if isOpen}
  <Dialog title="Keep your seat" onclose={ondone}>
    <Lazy load={() => import('../app/SignInLink.svelte')} props={{}} />
  </Dialog>
{/if}

<style>
  .offer {
    justify-content: space-between;
    border-radius: 12px;
    background: var(--sky);
  }
</style>
