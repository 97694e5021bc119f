<!-- @component The listed players of one kind of game, best first. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { placeOf } from '../../../shared/api/rating-place.ts';
  import type { Leader } from '../../../shared/api/routes/ratings.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import { ratingInWords } from '../../play/words/rating.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import Loading from '../../ui/Loading.svelte';
  import { notePeople } from '../people.svelte.ts';
  import PlayerRow from '../PlayerRow.svelte';

  const { kind, ownId }: { kind: string; ownId: string } = $props();
  const task = new Task();
  let leaders = $state.raw<Leader[]>([]);
  /** Undefined before the first page, and null after the last. */
  let cursor = $state<string | null>();

  const readMore = () =>
    task.run(async () => {
      const count = leaders.length;
      // A page may have nobody who is listed, and yet not be the last.
      while (cursor !== null && leaders.length === count) {
        const page = await api.request('GET /leaderboard', { query: { kind, cursor } });
        // A rating that falls between two pages brings its player twice.
        const added = page.players.filter(({ id }) => leaders.every((known) => known.id !== id));
        notePeople(added);
        leaders = [...leaders, ...added];
        ({ cursor } = page);
      }
    });

  onMount(() => void readMore());
</script>

{#if leaders.length > 0}
  <ul class="card rows" aria-label={t('ratings.leaderboard.title')}>
    {#each leaders as leader (leader.id)}
      <PlayerRow player={leader} remark={t('ratings.games', { count: leader.games })}>
        <span class="place soft">{placeOf(leader, leaders)}</span>
        <b class={{ own: leader.id === ownId }}>{ratingInWords(leader)}</b>
      </PlayerRow>
    {/each}
  </ul>
{:else if cursor === null}
  <p class="empty-list" role="status">{t('ratings.leaderboard.empty')}</p>
{:else if !task.failure}
  <Loading />
{/if}
<InlineError text={task.failure} />
{#if task.failure || (cursor && leaders.length > 0)}
  <Button busy={task.busy} onclick={readMore}>
    {task.failure ? t('shell.tryAgain') : t('ratings.leaderboard.more')}
  </Button>
{/if}
{#if leaders.some(({ provisional }) => provisional)}
  <p class="soft">{t('ratings.provisional')}</p>
{/if}

<style>
  .place {
    flex: none;
    order: -1;
    min-width: 1.2em;
    text-align: end;
  }

  b {
    flex: none;
    padding: 2px 6px;
    border-radius: 8px;
    font-variant-numeric: tabular-nums;
  }

  .own {
    background: var(--accent-wash);
    box-shadow: 0 0 0 1px var(--beak) inset;
  }
</style>
