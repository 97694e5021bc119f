<!-- @component Where to go from a game that has ended. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Game } from '../../../shared/api/client/index.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';
  import NextGame from './NextGame.svelte';
  import { Rematch } from './rematch.svelte.ts';

  const { live, game }: { live: LiveGame; game: Game } = $props();
  const task = new Task();
  const rematch = untrack(() => new Rematch(live));
  const wasPlayed = $derived(game.status === 'finished');
  const mayRematch = $derived(
    wasPlayed && game.you !== null && !game.seats.some(({ deleted }) => deleted),
  );

  onMount(() => (mayRematch ? rematch.watch(game) : undefined));
</script>

<div class="row wrap">
  {#if rematch.joinedId}
    <Button small look="primary" href="/games/{rematch.joinedId}">
      {t('gameDialogs.afterGame.goToRematch')}
    </Button>
  {:else if mayRematch}
    <Button small look="primary" busy={task.busy} onclick={() => task.run(rematch.join)}>
      {rematch.isOffered
        ? t('gameDialogs.afterGame.acceptRematch')
        : game.seats.length > 1
          ? t('gameDialogs.afterGame.rematch')
          : t('gameDialogs.afterGame.playAgain')}
    </Button>
  {/if}
  {#if wasPlayed}
    <!-- A spectator's link goes along, since it is all that lets them see the game. -->
    <Button small href="/games/{game.id}/review{location.hash}">
      {t('gameDialogs.afterGame.review')}
    </Button>
  {/if}
  <NextGame {live}>
    {#snippet otherwise()}
      {#if !rematch.isOffered && !rematch.joinedId}<Button small href="/">
          {t('gameDialogs.afterGame.newGame')}
        </Button>{/if}
    {/snippet}
  </NextGame>
</div>
<InlineError text={task.failure} />

<style>
  div {
    gap: 6px;
    padding-bottom: 3px;
  }

  @media (max-width: 480px) {
    div > :global(.button) {
      flex: auto;
      padding: 0 6px;
    }
  }
</style>
