<script lang="ts">
  import type { Game } from '../../shared/api/client/index.ts';
  import { api } from '../app/api.ts';
  import { navigate } from '../app/router.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import type { LiveGame } from './live-game.svelte.ts';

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
  const [action, consequence] = $derived(WAYS_OUT[way]);
  let asks = $state(false);

  async function resign() {
    const isLeaving = way === 'leave';
    if ((await live.write(api.resign)) && isLeaving) navigate('/');
  }
</script>

<Button look="quiet" icon="flag" label={action} onclick={() => (asks = true)} />

{#if asks}
  <Confirm
    question="{action}?"
    {consequence}
    yes={action}
    no="Keep playing"
    busy={live.busy}
    onyes={resign}
    onclose={() => (asks = false)}
  />
{/if}
