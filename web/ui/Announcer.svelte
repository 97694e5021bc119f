<script lang="ts">
  import { announcements } from './announcer.svelte.ts';
</script>

<div class="unseen" role="log" aria-live="polite" aria-label="Announcements">
  {#each announcements as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  div {
    top: 0;
  }
</style>
