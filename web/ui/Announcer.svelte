<script lang="ts">
  import { t } from '../language/t.ts';
  import { announcements } from './announcer.svelte.ts';
</script>

<div class="unseen" role="log" aria-live="polite" aria-label={t('shell.announcements')}>
  {#each announcements as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  div {
    top: 0;
  }
</style>
