<!-- @component A player of a league: their goose and their name. -->
<script lang="ts">
  import type { League } from '../../../shared/api/league.ts';
  import { t } from '../../language/t.ts';
  import BotBadge from '../../ui/BotBadge.svelte';
  import PlayerGoose from '../../ui/PlayerGoose.svelte';
  import { memberOf, nameOf } from './words.ts';

  const { league, id }: { league: League; id: string } = $props();
  const member = $derived(memberOf(league, id));
</script>

<span class="row member">
  <span class="goose"><PlayerGoose player={member ?? { id }} /></span>
  <span class="grow">
    <span class="name">{nameOf(league, id)}</span>
    {#if member?.bot}<BotBadge />{/if}
    {#if member?.left && !member.deleted}<span class="soft">{t('leagues.left')}</span>{/if}
  </span>
</span>

<style>
  .member {
    gap: 6px;
    min-width: 0;
    line-height: 1.15;
  }

  .goose {
    flex: none;
    width: 26px;
  }

  .name {
    font-weight: 600;
  }
</style>
