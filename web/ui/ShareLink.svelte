<!-- @component A link to pass on: by the phone's share sheet, by copying, or as a QR code. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import { t } from '../language/t.ts';
  import Button from './Button.svelte';
  import CopyButton from './CopyButton.svelte';
  import Dialog from './Dialog.svelte';
  import Lazy from './Lazy.svelte';

  interface Props {
    url: string;
    label: string;
    /** Goes with the link in a message. */
    text: string;
    focused?: boolean;
  }

  const { url, label, text, focused }: Props = $props();
  let field = $state<HTMLInputElement>();
  let showsCode = $state(false);

  // Closing the sheet without choosing counts as an error.
  const share = () => navigator.share({ url, text }).catch(() => {});

  onMount(() => {
    if (focused) field?.focus();
  });
</script>

<div class="row">
  <input
    bind:this={field}
    value={url}
    aria-label={label}
    readonly
    onfocus={() => field?.select()}
  />
  <CopyButton {field} />
  {#if 'share' in navigator}<Button
      small
      icon="share"
      label={t('shell.link.share')}
      onclick={share}
    />{/if}
  <Button small icon="qr" label={t('shell.link.showCode')} onclick={() => (showsCode = true)} />
</div>

{#if showsCode}
  <Dialog title={t('shell.link.scan')} onclose={() => (showsCode = false)}>
    <Lazy
      load={() => import('./QrCode.svelte')}
      props={{ text: url, label: t('shell.link.asCode', { label }) }}
    />
  </Dialog>
{/if}

<style>
  .row input {
    height: 40px;
    border-color: var(--line);
    background: var(--sunken);
    text-overflow: ellipsis;
  }
</style>
