<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameSummary } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import GameList from './GameList.svelte';

  const task = new Task();
  let games = $state.raw<GameSummary[]>([]);
  /** Null once the last page has been read. */
  let cursor = $state<string | null>();

  const readPage = () =>
    task.run(async () => {
      const before = games.length;
      while (cursor !== null && games.length === before) {
        const page = await api.listGames({ status: 'ended', cursor });
        games = [...games, ...page.games.filter(({ id }) => !games.some((seen) => seen.id === id))];
        cursor = page.cursor;
      }
    });

  onMount(readPage);
</script>

<GameList title="History" {games} />
<Notice text={task.failure} />
{#if cursor || task.failure}
  <Button busy={task.busy} onclick={readPage}>Show older games</Button>
{/if}
