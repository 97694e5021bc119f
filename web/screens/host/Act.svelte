<!-- @component One act of a host, in the hosts' log or as the player concerned is shown it. -->
<script lang="ts">
  import type { HostLogEntry } from '../../../shared/api/routes/host.ts';
  import type { HostAct } from '../../../shared/api/routes/reports.ts';
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import { isolated } from '../../play/words/names.ts';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';
  import { nameIn } from './names.ts';

  const { act }: { act: HostAct | HostLogEntry } = $props();
  const { type, host, reason, oldName, newName, sharedGames, gameId } = $derived(act);
  const ago = $derived(timeAgo(act.at, now.ms));
</script>

<p><b>{t(`hostActs.types.${type}`)}</b></p>
{#if 'players' in act}
  <p class="row wrap">
    {#each act.players as player (player.id)}
      {#if player.name === null}
        <span>{nameIn(player)}</span>
      {:else}
        <a href="/host/players/{player.id}">{nameIn(player)}</a>
      {/if}
    {/each}
  </p>
  {#if !act.confirmed}<p>{t('hostActs.unconfirmed')}</p>{/if}
{:else if type === 'sign-in-link'}
  <p><Rich message={message('hostActs.linkWarning')} href="/tokens" /></p>
{:else if gameId}
  <p><a href="/games/{gameId}">{t('hostActs.openGame')}</a></p>
{/if}
{#if oldName && newName}
  <p>{t('hostActs.renamed', { oldName: isolated(oldName), newName: isolated(newName) })}</p>
{/if}
{#if reason}<p>{t('hostActs.reason', { reason: isolated(reason) })}</p>{/if}
{#if sharedGames}<p>{t('hostActs.sharedGames', { count: sharedGames })}</p>{/if}
<p class="soft">
  {host ? t('hostActs.byHost', { name: nameIn(host), ago }) : t('hostActs.byOwner', { ago })}
</p>
