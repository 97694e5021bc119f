<!-- @component A modal dialog, open for as long as it is rendered. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../language/t.ts';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;
  /** A drag that selects text and ends outside is a click on the backdrop too. */
  let isPressedOutside = false;

  onMount(() => {
    const opener = document.activeElement;
    dialog.showModal();
    return () => opener instanceof HTMLElement && opener.focus();
  });
</script>

<dialog
  bind:this={dialog}
  class="card"
  aria-label={title}
  {onclose}
  onpointerdown={({ target }) => (isPressedOutside = target === dialog)}
  onclick={({ target }) => isPressedOutside && target === dialog && onclose()}
>
  <div class="stack">
    <div class="row">
      <h2 class="grow">{title}</h2>
      <Button look="quiet" icon="close" label={t('shell.close')} onclick={onclose} />
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(460px, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 16px);
    margin: auto;
    padding: 0;
    color: inherit;
    animation: rise 160ms ease-out;
  }

  .stack {
    padding: 10px 16px 18px;
  }

  dialog::backdrop {
    background: #0c1612a8;
  }

  @keyframes rise {
    from {
      translate: 0 12px;
    }
  }
</style>
