<!-- @component The three answers to a challenge. The server declines it on a block too. -->
<script lang="ts">
  import { ApiError, type Game, type Player } from '../../../shared/api/client/index.ts';
  import type { DeclineReason } from '../../../shared/engine/core/decline-reasons.ts';
  import { api } from '../../app/api.ts';
  import { blockedChallengers } from '../../app/session/blocks.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import Block from '../actions/Block.svelte';

  interface Props {
    game: Game;
    /** What the challenger is told if it is declined. */
    reason?: DeclineReason;
    onaccepted: () => unknown;
    onrefused: () => unknown;
    /** Declining came too late, since another device had accepted. */
    onbegun?: (error: ApiError) => unknown;
  }

  const { game, reason, onaccepted, onrefused, onbegun }: Props = $props();
  const task = new Task();
  const challenger = $derived(game.seats[0]);

  const accept = () => task.run(() => api.join(game.id).then(onaccepted));

  const decline = () =>
    task.run(async () => {
      try {
        await api.request('POST /games/{id}/decline', {
          params: { id: game.id },
          body: { reason },
        });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.code === 'game-started') onbegun?.(error);
        // A challenge that was withdrawn or declined meanwhile is gone all the same.
        if (error.code !== 'game-over') throw error;
      }
      await onrefused();
    });

  function noteBlocked({ id, name }: Player) {
    blockedChallengers.set(id, name);
    onrefused();
  }
</script>

<InlineError text={task.failure} />
<div class="row wrap">
  <Button look="primary" busy={task.busy} onclick={accept}>
    {t('gameDialogs.challenge.accept')}
  </Button>
  <Button busy={task.busy} onclick={decline}>{t('gameDialogs.challenge.decline')}</Button>
  {#if challenger?.playerId && challenger.name}
    {const player = $derived({ id: challenger.playerId, name: challenger.name })}
    <Block {player} onblocked={() => noteBlocked(player)} />
  {/if}
</div>

<style>
  div {
    justify-content: center;
  }

  div > :global(.button:not(.quiet)) {
    flex: 1;
  }
</style>
