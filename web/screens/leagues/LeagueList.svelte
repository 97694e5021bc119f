<script lang="ts">
  import type { LeagueSummary } from '../../../shared/api/league.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import Goose from '../../ui/Goose.svelte';
  import { factsOf, statusOf } from './words.ts';

  const { leagues }: { leagues: LeagueSummary[] } = $props();

  function moodOf({ status, winners }: LeagueSummary) {
    if (winners.includes(session.player?.id ?? '')) return 'crowned';
    return status === 'open' || status === 'running' ? 'calm' : 'asleep';
  }
</script>

<ul>
  {#each leagues as league (league.id)}
    <li>
      <a class="entry card row" href="/leagues/{league.id}">
        <span class="avatar"><Goose mood={moodOf(league)} /></span>
        <span class="grow">
          <b><bdi>{league.name}</bdi></b>
          <span class="soft">{factsOf(league)}</span>
          <span class="soft">{statusOf(league)}</span>
        </span>
        {#if league.winners.length > 0 && league.you.rank !== null}
          <b>{t('leagues.list.rank', { rank: league.you.rank })}</b>
        {/if}
      </a>
    </li>
  {/each}
</ul>
