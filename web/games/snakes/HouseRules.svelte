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
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import MeanTurns from './MeanTurns.svelte';

  const { options, onclose }: { options: SnakesOptions; onclose: () => void } = $props();

  const listed = (jumps: Jump[]) => ({
    count: jumps.length,
    jumps: jumps
      .toSorted((a, b) => a.from - b.from)
      .map(({ from, to }) => message('snakes.houseRules.jump', { from, to })),
  });
</script>

<Dialog title={t('snakes.houseRules.title')} {onclose}>
  <p>
    {houseRulesInWords(options)
      .map((rule) => t(rule))
      .join('. ')}.
  </p>
  <p>
    <Rich message={message('snakes.houseRules.ladders', listed(options.board.filter(isLadder)))} />
  </p>
  <p>
    <Rich message={message('snakes.houseRules.snakes', listed(options.board.filter(isSnake)))} />
  </p>
  <MeanTurns turns={meanTurns(options)} />
</Dialog>
