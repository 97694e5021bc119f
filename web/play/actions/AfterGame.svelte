<!-- @component Where to go from a game that has ended. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Game } from '../../../shared/api/client/index.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import { isLocal } from '../../local/id.ts';
  import { passkeysWorkHere, wasOffered } from '../../screens/passkeys/support.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';
  import NextGame from './NextGame.svelte';
  import { Rematch } from './rematch.svelte.ts';
  import ToLeague from './ToLeague.svelte';

  const { live, game }: { live: LiveGame; game: Game } = $props();
  const task = new Task();
  const rematch = untrack(() => new Rematch(live));
  const wasPlayed = $derived(game.status === 'finished');
  const isOnServer = !isLocal(untrack(() => live.id));
  const isSuspended = $derived(isOnServer && !!session.player?.suspended);
  const mayOfferPasskey = isOnServer && passkeysWorkHere() && !wasOffered.read();
  const mayRematch = $derived(
    wasPlayed && game.you !== null && !game.leagueId && !game.seats.some(({ deleted }) => deleted),
  );

  onMount(() => (mayRematch ? rematch.watch(game) : undefined));
</script>

{#if game.rated && wasPlayed}
  <Lazy load={withWords(['ratings'], () => import('./RatingChanges.svelte'))} props={{ game }} />
{/if}
{#if game.declineReason}
  <Lazy
    load={withWords(['declined'], () => import('../challenge/DeclineReason.svelte'))}
    props={{ reason: game.declineReason }}
  />
{/if}
<div class="row wrap">
  {#if game.leagueId}
    <ToLeague id={game.leagueId} small />
  {:else if rematch.joinedId}
    <Button small look="primary" href="/games/{rematch.joinedId}">
      {t('gameDialogs.afterGame.goToRematch')}
    </Button>
  {:else if mayRematch && !isSuspended}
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
      {#if !rematch.isOffered && !rematch.joinedId && !isSuspended}<Button small href="/">
          {t('gameDialogs.afterGame.newGame')}
        </Button>{/if}
    {/snippet}
  </NextGame>
</div>
<InlineError text={task.failure} />
<!-- The other offers are made only during a game, so this one comes alone. -->
{#if mayOfferPasskey && wasPlayed && game.you !== null && !isSuspended}
  <Lazy
    load={withWords(['passkeys'], () => import('../../screens/passkeys/OfferPasskey.svelte'))}
    props={{}}
  />
{/if}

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
