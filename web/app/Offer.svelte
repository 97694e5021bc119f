<!-- @component One line that offers something, which opens in a dialog, and can be waved away. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { t } from '../language/t.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { IconName } from '../ui/icons.ts';
  import Lazy from '../ui/Lazy.svelte';

  interface Props {
    icon: IconName;
    text: string;
    /** Of the dialog, whose contents `load` fetches. */
    title: string;
    load: () => Promise<{ default: Component<Record<string, never>> }>;
    ondone: () => void;
  }

  const { icon, text, title, load, ondone }: Props = $props();
  let isOpen = $state(false);
</script>

<div class="offer row">
  <Button small look="quiet" {icon} onclick={() => (isOpen = true)}>{text}</Button>
  <Button small look="quiet" icon="close" label={t('shell.notNow')} onclick={ondone} />
</div>

{#if isOpen}
  <Dialog {title} onclose={ondone}><Lazy {load} props={{}} /></Dialog>
{/if}

<style>
  .offer {
    justify-content: space-between;
    border-radius: 12px;
    background: var(--sky);
  }
</style>
