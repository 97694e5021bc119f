<!-- @component A small picture from a drawing, in which 1 and 2 stand for the two sides' mechs. -->
<script lang="ts">
  import { SEATS } from '../../../shared/games/mechs/board.ts';
  import { tileAt } from '../../../shared/games/mechs/map/tile.ts';
  import type { MechsEvent, MechsView, Reaction } from '../../../shared/games/mechs/types.ts';
  import Scene from './arena/Scene.svelte';
  import './neon.css';

  interface Props {
    rows: string[];
    deed?: MechsEvent;
    smoke?: MechsView['smoke'];
    /** Mech 1's. */
    reaction?: Reaction;
  }

  const { rows, deed, smoke = [], reaction }: Props = $props();
  const IDLE = { hitPoints: 1, actionPoints: 0, reactionPoints: 0, hasMoved: false, smokes: 0 };

  const mechs = $derived(
    SEATS.flatMap((seat) =>
      rows.flatMap((marks, row) => {
        const column = marks.indexOf(String(seat + 1));
        const mech = { ...IDLE, id: seat + 1, seat, reaction: (seat === 0 && reaction) || null };
        return column < 0 ? [] : [{ ...mech, tile: tileAt(column, row) }];
      }),
    ),
  );
</script>

<div class="neon"><Scene view={{ rows, mechs, smoke }} {deed} fullHitPoints={1} /></div>

<style>
  div {
    overflow: hidden;
    border-radius: 10px;
  }
</style>
