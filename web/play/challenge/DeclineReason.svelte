<script lang="ts">
  import type { DeclineReason } from '../../../shared/engine/core/decline-reasons.ts';
  import { message } from '../../../shared/messages/message.ts';
  import { t } from '../../language/t.ts';

  const { reason }: { reason: DeclineReason } = $props();
</script>

<p role="status">{t('declined.said', { reason: message(`declined.reasons.${reason}`) })}</p>

<style>
  p {
    margin-bottom: 6px;
    font-weight: 600;
    text-align: center;
  }
</style>
