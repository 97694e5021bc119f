<!-- @component The player's best at a game's difficulty, and whether this game set it. -->
<script lang="ts">
  import { isOver, type Game } from '../../../shared/api/client/index.ts';
  import { difficultyName } from '../../../shared/games/shapes/difficulty.ts';
  import { isolated } from '../../play/words/names.ts';
  import { bestAt, loadBests, type Best } from './bests.ts';

  const { game }: { game: Game<'shapes'> } = $props();
  const { difficulty } = $derived(game.options);
  const hasEnded = $derived(isOver(game));
  let bests = $state.raw<Best[]>([]);
  const best = $derived(bestAt(difficulty, bests));
  const isNew = $derived(hasEnded && best?.gameId === game.id && best.score > 0);

  $effect(() => {
    const askedAfterEnd = hasEnded;
    void loadBests().then((loaded) => askedAfterEnd === hasEnded && (bests = loaded));
  });
</script>

<p class="soft one-line" role="status">
  {#if isNew}<b>A personal best!</b>{:else if best?.score}Your best: {best.score} ·{/if}
  Difficulty: {isolated(difficultyName(difficulty))}
</p>

<style>
  p {
    text-align: center;
  }

  b {
    color: var(--link);
  }
</style>
