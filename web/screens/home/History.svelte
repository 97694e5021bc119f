<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameSummary } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import { keptForBack } from '../../app/routing/router.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { notePeopleIn, withShownNames } from '../people.svelte.ts';
  import GameList from './GameList.svelte';

  const task = new Task();
  let games = $state.raw<GameSummary[]>([]);
  /** Null once the last page has been read. */
  let cursor = $state<string | null>();

  const shownBefore = keptForBack<number>('endedGames');

  const readUpTo = (count: number) =>
    task.run(async () => {
      while (cursor !== null && games.length < count) {
        const page = await api.listGames({ status: 'ended', cursor });
        notePeopleIn(page.games);
        games = [...games, ...page.games.filter(({ id }) => !games.some((seen) => seen.id === id))];
        cursor = page.cursor;
      }
    });

  function showOlder() {
    // One more game brings its whole page.
    shownBefore.write(games.length + 1);
    void readUpTo(games.length + 1);
  }

  onMount(() => void readUpTo(shownBefore.read() ?? 1));
</script>

<GameList title={t('home.lists.history')} games={games.map(withShownNames)} />
<InlineError text={task.failure} />
{#if cursor || task.failure}
  <Button busy={task.busy} onclick={showOlder}>{t('home.lists.older')}</Button>
{/if}
