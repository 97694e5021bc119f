<!-- @component A player in a list: their goose, and their name as a link to their profile. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Goose } from '../../shared/goose.ts';
  import { t } from '../language/t.ts';
  import BotBadge from '../ui/BotBadge.svelte';
  import PlayerGoose from '../ui/PlayerGoose.svelte';
  import { nameOf } from './people.svelte.ts';

  interface Props {
    player: { id: string; name: string; bot?: boolean; goose?: Goose; deleted?: boolean };
    remark?: string;
    children?: Snippet;
  }

  const { player, remark, children }: Props = $props();
</script>

<li class="row">
  <span class="avatar"><PlayerGoose {player} mood={player.deleted ? 'asleep' : 'calm'} /></span>
  <div class="grow">
    <p>
      {#if player.deleted}
        <b>{t('play.names.deleted')}</b>
      {:else}
        <a href="/players/{player.id}"><bdi>{nameOf(player)}</bdi></a>
      {/if}
      {#if player.bot}<BotBadge />{/if}
    </p>
    {#if remark}<p class="soft">{remark}</p>{/if}
  </div>
  {@render children?.()}
</li>

<style>
  li {
    padding: 8px 0;
    line-height: 1.3;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  li > :global(.button) {
    max-width: 40%;
  }

  a {
    padding: 10px 0;
    font-weight: 700;
  }
</style>
