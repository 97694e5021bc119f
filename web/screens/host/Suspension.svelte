<!-- @component Tells a suspended player why a screen offers them so little. -->
<script lang="ts">
  import { message } from '../../../shared/messages/message.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import { isolated } from '../../play/words/names.ts';

  const { reason }: { reason?: string } = $props();
</script>

<!-- The suspension may have ended meanwhile. -->
<svelte:document onvisibilitychange={() => !document.hidden && session.load()} />

<section class="card stack" aria-label={t('hostActs.suspended.title')}>
  <h2>{t('hostActs.suspended.title')}</h2>
  {#if reason}<p><b>{t('hostActs.reason', { reason: isolated(reason) })}</b></p>{/if}
  <p><Rich message={message('hostActs.suspended.meaning')} href="/account" /></p>
</section>

<style>
  section {
    border-color: var(--danger);
    background: var(--danger-wash);
  }
</style>
