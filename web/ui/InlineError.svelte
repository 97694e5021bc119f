<!-- @component A problem, said where it arose. Nothing is shown while `text` is empty. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  const { text, children }: { text: string; children?: Snippet } = $props();
</script>

{#if text}
  <div class="row" role="alert">
    <Icon name="warning" />
    <p class="grow">{text}</p>
    {@render children?.()}
  </div>
{/if}

<style>
  div {
    padding: 6px 10px;
    border-radius: 10px;
    background: var(--danger-wash);
    color: var(--danger);
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.25;
  }
</style>
