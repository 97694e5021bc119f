<!-- @component Makes the player's personal sign-in link and helps them send it to themselves. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import { api } from '../api.ts';
  import { Task } from '../task.svelte.ts';

  const { onmade }: { onmade?: () => void } = $props();
  const task = new Task();
  let url = $state('');

  const make = () =>
    task.run(async () => {
      ({ url } = await api.request('POST /me/sign-in-link', {}));
      onmade?.();
    });
</script>

<p>
  There is no password. Your sign-in link opens your games on any device, even after this browser
  has forgotten you. Send it to yourself and to nobody else.
</p>
{#if url}
  <ShareLink {url} label="Your sign-in link" text="My Game of Lawns sign-in link" focused />
{:else}
  <Button look="primary" icon="key" busy={task.busy} onclick={make}>Make my sign-in link</Button>
  <p class="soft">A new link replaces any that you made before.</p>
{/if}
<InlineError text={task.failure} />
