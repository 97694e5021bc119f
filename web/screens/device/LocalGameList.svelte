<!-- @component The games on this device: all that are unfinished, and then the latest that ended. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isOver, type GameSummary } from '../../../shared/api/client/index.ts';
  import { startPoll } from '../../app/poll.ts';
  import { kindNamed } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import { store } from '../../local/device.ts';
  import { opponentsOf, titleOf } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import GameList from '../home/GameList.svelte';

  const FIRST_ENDED = 2;
  const MORE_ENDED = 20;
  /** Only another tab can change the list, and coming back from one reads it at once. */
  const SHORTEST_POLL_MS = 15_000;

  /** Takes the number of unfinished games. */
  const { oncount }: { oncount?: (count: number) => void } = $props();
  let games = $state.raw<GameSummary[]>([]);
  let endedShown = $state(FIRST_ENDED);
  let chosen = $state.raw<GameSummary>();

  const ended = $derived(games.filter(isOver));
  const unfinished = $derived(games.filter((game) => !isOver(game)));

  async function read() {
    games = (await store.list()).sort((a, b) => b.movedAt.localeCompare(a.movedAt));
    oncount?.(unfinished.length);
  }

  onMount(() => startPoll(read, SHORTEST_POLL_MS).stop);
</script>

<GameList title={t('local.list.title')} games={[...unfinished, ...ended.slice(0, endedShown)]}>
  {#snippet beside(game)}
    <Button
      look="quiet"
      icon="menu"
      label={t('local.list.menu', { opponents: opponentsOf(game) })}
      onclick={() => (chosen = game)}
    />
  {/snippet}
</GameList>
{#if ended.length > endedShown}
  <Button onclick={() => (endedShown += MORE_ENDED)}>{t('local.list.older')}</Button>
{/if}

{#if chosen}
  <Dialog title={titleOf(chosen, kindNamed(chosen.kind))} onclose={() => (chosen = undefined)}>
    <Lazy load={() => import('./GameActions.svelte')} props={{ game: chosen }} />
  </Dialog>
{/if}
