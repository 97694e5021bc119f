<!-- @component A line under a player's name. It also tells two of one name apart. -->
<script lang="ts">
  import type { HostedPlayer } from '../../../shared/api/routes/host.ts';
  import { t } from '../../language/t.ts';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';

  const { player }: { player: HostedPlayer } = $props();
</script>

<p class="soft">
  {#if player.host}<b>{t('hosting.players.host')}</b> ·{/if}
  {#if player.suspended}<b class="suspended">{t('hosting.players.suspended')}</b> ·{/if}
  {t('hosting.players.since', { ago: timeAgo(player.createdAt, now.ms) })}
</p>

<style>
  .suspended {
    color: var(--danger);
  }
</style>
