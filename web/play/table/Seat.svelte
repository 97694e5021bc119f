<!-- @component The game as one seat sees it: how it stands, and the board. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { isMyTurn, type Game } from '../../../shared/api/client/index.ts';
  import type { KindPage, TableModel } from '../../games/types.ts';
  import type { LiveGame } from '../live-game.svelte.ts';
  import Status from './Status.svelte';
  import { LiveTableModel } from './table-model.svelte.ts';

  interface Props {
    live: LiveGame;
    game: Game;
    kind: KindPage;
    /** Passes this seat's table to the bar, for as long as the seat is shown. */
    ontable: (table?: TableModel) => void;
    /** The turn has gone to another seat on this device. */
    onpass: () => void;
  }

  const LAST_LOOK_MS = 900;

  const { live, game, kind, ontable, onpass }: Props = $props();
  const table = untrack(() => new LiveTableModel(live, game, kind));
  let board: HTMLElement;
  const mustPass = $derived(
    isMyTurn(game) && table.pending.length === 0 && !game.waitingFor.includes(game.you ?? -1),
  );

  $effect.pre(() => {
    const latest = [game, live.events] as const;
    untrack(() => table.follow(...latest));
  });

  $effect(() => {
    if (!mustPass) return;
    const timer = setTimeout(onpass, LAST_LOOK_MS);
    return () => clearTimeout(timer);
  });

  // A move may take away the control that had the focus. The board is the place to carry on.
  $effect(() => {
    const isLost = document.activeElement === document.body && game.status === 'active';
    if (!table.canMove || !isLost || !navigator.userActivation?.hasBeenActive) return;
    board.querySelector<HTMLElement>('[tabindex="0"], button')?.focus({ preventScroll: true });
  });

  onMount(() => {
    ontable(table);
    return () => {
      ontable();
      table.stop();
    };
  });
</script>

<Status {live} {table} {kind} />
<div class={['space', game.status]}>
  <div class="board" bind:this={board}><kind.Board {table} /></div>
</div>

<style>
  .space {
    position: relative;
    flex: 1 0 440px;
  }

  /* It gives way to the invitation. */
  .waiting {
    flex-basis: 380px;
  }

  /* Placed absolutely, because a flexible box has no height for `cqh` to measure. */
  .board {
    position: absolute;
    inset: 0;
    container-type: size;
  }

  @media (min-width: 560px) and (max-height: 500px) {
    .space {
      flex-basis: 216px;
    }

    .waiting {
      flex-basis: 200px;
    }
  }
</style>
