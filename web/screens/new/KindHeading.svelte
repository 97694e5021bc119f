<!-- @component A kind's picture, with words beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OfferedKind } from './set-ups.ts';

  const { kind, children }: { kind: OfferedKind; children: Snippet } = $props();
</script>

<div class="heading row">
  <div class="art" aria-hidden="true"><kind.Art /></div>
  <div class="grow">{@render children()}</div>
</div>

<style>
  .heading {
    gap: 16px;
  }

  .art {
    flex: none;
    width: 88px;
  }

  .grow {
    display: grid;
    gap: 4px;
  }
</style>
