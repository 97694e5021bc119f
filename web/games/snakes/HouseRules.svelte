<!-- @component The options of one game, with its board in words. -->
<script lang="ts">
  import { meanTurns } from '../../../shared/games/snakes/board/game-length.ts';
  import {
    isLadder,
    isSnake,
    type Jump,
    type SnakesOptions,
  } from '../../../shared/games/snakes/board/squares.ts';
  import { houseRulesInWords } from '../../../shared/games/snakes/words.ts';
  import { inWords } from '../../../shared/messages/english.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import MeanTurns from './MeanTurns.svelte';

  const { options, onclose }: { options: SnakesOptions; onclose: () => void } = $props();

  const listed = (jumps: Jump[]) =>
    inWords(jumps.toSorted((a, b) => a.from - b.from).map(({ from, to }) => `${from} to ${to}`)) ||
    'none';
</script>

<Dialog title="House rules" {onclose}>
  <p>{houseRulesInWords(options).join('. ')}.</p>
  <p><b>Ladders:</b> {listed(options.board.filter(isLadder))}.</p>
  <p><b>Snakes:</b> {listed(options.board.filter(isSnake))}.</p>
  <MeanTurns turns={meanTurns(options)} />
</Dialog>
