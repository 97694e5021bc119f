<!-- @component The goose of whoever has a seat: a player's own, or else one in the seat's colour. -->
<script lang="ts" module>
  import type { Seating } from './seats.ts';

  /** The seat whose goose stands for a game in a list: the first other player's, or computer's. */
  export function rivalSeat({ seats, yourSeats }: Seating) {
    const others = [...seats.entries()].filter(([seat]) => !yourSeats.includes(seat));
    const rival =
      others.find(([, { playerId }]) => playerId) ?? others.find(([, { type }]) => type === 'bot');
    return rival?.[0];
  }
</script>

<script lang="ts">
  import Goose, { type Mood } from '../ui/Goose.svelte';
  import PlayerGoose from '../ui/PlayerGoose.svelte';

  const { game, seat, mood }: { game: Seating; seat: number; mood?: Mood } = $props();
  const holder = $derived(game.seats[seat]);
  const id = $derived(holder?.playerId);
  const sharesDevice = $derived(game.seats.filter(({ playerId }) => playerId === id).length > 1);
</script>

{#if id && !sharesDevice}
  <PlayerGoose player={{ ...holder, id }} {mood} />
{:else}
  <Goose plumage={seat} {mood} />
{/if}
