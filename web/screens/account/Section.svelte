<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons.ts';

  const { title, icon, children }: { title: string; icon: IconName; children: Snippet } = $props();
</script>

<section class="card stack" aria-label={title}>
  <h2 class="row"><span><Icon name={icon} /></span>{title}</h2>
  {@render children()}
</section>

<style>
  span {
    display: flex;
    padding: 6px;
    border-radius: 50%;
    background: var(--sky);
    font-size: 1rem;
  }
</style>
