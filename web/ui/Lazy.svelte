<!-- @component A part of a screen that is downloaded only when it is first shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { loadPart } from '../app/upgrade.ts';
  import Notice from './Notice.svelte';

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
</script>

{#await loadPart(load) then { default: Part }}
  <Part {...props} />
{:catch}
  <Notice text="Part of the page could not be loaded. Check your connection, and reload." />
{/await}
