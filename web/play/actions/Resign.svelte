<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';
  import { isPassedAround, seatName } from '../words/names.ts';

  const WAYS_OUT = {
    resign: ['Resign', 'This ends your game, and cannot be undone.'],
    cancel: ['Cancel game', 'Nobody wins or loses, and the invitation stops working.'],
    leave: [
      'Leave game',
      'Your seat becomes free. If you were challenged, the game is called off.',
    ],
  } as const;

  const { live, game }: { live: LiveGame; game: Game } = $props();
  const way = $derived(
    game.status === 'active' ? 'resign' : game.yourSeats.includes(0) ? 'cancel' : 'leave',
  );
  /** Confirming does what was asked, even if the game has begun since. */
  let asked = $state<keyof typeof WAYS_OUT>();
  const leaver = $derived(isPassedAround(game) && game.you !== null && seatName(game, game.you));

  async function wayOut(chosen: keyof typeof WAYS_OUT) {
    const isDone = await live.write((transport, options) =>
      chosen === 'resign' ? transport.resign(options) : api.cancel(transport.id, options),
    );
    if (isDone && chosen === 'leave') navigate('/');
  }
</script>

<Button look="quiet" icon="flag" label={WAYS_OUT[way][0]} onclick={() => (asked = way)} />

{#if asked}
  {const [action, consequence] = $derived(WAYS_OUT[asked])}
  {const isForOneSeat = $derived(asked === 'resign' && leaver)}
  <Confirm
    question={isForOneSeat ? `Resign for ${leaver}?` : `${action}?`}
    consequence={isForOneSeat ? `${leaver} leaves the game. This cannot be undone.` : consequence}
    yes={action}
    no="Keep playing"
    busy={live.busy}
    onyes={() => asked && wayOut(asked)}
    onclose={() => (asked = undefined)}
  />
{/if}
