<!--
@component A part of a screen that is downloaded only when it is first shown. A part that takes
`onclose` is a dialog, so its failure is shown in one too, and not amid the button that opened it.
-->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { loadPart } from '../app/upgrade.ts';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import InlineError from './InlineError.svelte';

  const FAILURE = 'Part of the page could not be loaded. Check your connection.';

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
  const onclose = $derived(props.onclose as (() => void) | undefined);
  let part = $derived(loadPart(load));

  const retry = () => (part = loadPart(load, { isRetry: true }));
  /** An automatic retry must not reload the page while the player is using it. */
  const retryUnasked = () => void part.catch(() => (part = load()).catch(() => {}));
</script>

<svelte:window ononline={retryUnasked} />

{#await part then { default: Part }}
  <Part {...props} />
{:catch}
  {#if onclose}
    <Dialog title="Not loaded" {onclose}>
      <InlineError text={FAILURE} />
      <Button look="primary" onclick={retry}>Try again</Button>
    </Dialog>
  {:else}
    <InlineError text={FAILURE}><Button small onclick={retry}>Try again</Button></InlineError>
  {/if}
{/await}
