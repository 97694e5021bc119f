<!-- @component Keeps a long form's button, and its error, in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="start stack">{@render children()}</div>

<style>
  .start {
    position: sticky;
    bottom: 0;
    padding: 8px 0 var(--gap);
    background: var(--paper);
  }

  @media (min-width: 852px) {
    .start {
      grid-template-columns: 360px;
      justify-content: center;
    }
  }

  /* A field that takes the focus is scrolled clear of the button. */
  :global(html):has(.start) {
    scroll-padding-bottom: 120px;
  }
</style>
