<!--
@component A part of a screen that is downloaded only when it is first shown. A part that takes
`onclose` is a dialog, so its failure is shown in one too, and not amid the button that opened it.
-->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { loadPart } from '../app/upgrade.ts';
  import { t } from '../language/t.ts';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import InlineError from './InlineError.svelte';

  const failure = $derived(t('shell.errors.partNotLoaded.advice'));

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
    <Dialog title={t('shell.errors.partNotLoaded.title')} {onclose}>
      <InlineError text={failure} />
      <Button look="primary" onclick={retry}>{t('shell.tryAgain')}</Button>
    </Dialog>
  {:else}
    <InlineError text={failure}>
      <Button small onclick={retry}>{t('shell.tryAgain')}</Button>
    </InlineError>
  {/if}
{/await}
