<!-- @component The player's best at a game's difficulty, and whether this game set it. -->
<script lang="ts">
  import { isOver, type Game } from '../../../shared/api/client/index.ts';
  import { t } from '../../language/t.ts';
  import { isLocal } from '../../local/id.ts';
  import { isolated } from '../../play/words/names.ts';
  import { bestAt, difficultyTitle, loadBests, type Best } from './bests.ts';

  const { game }: { game: Game<'shapes'> } = $props();
  const { difficulty } = $derived(game.options);
  const hasEnded = $derived(isOver(game));
  let bests = $state.raw<Best[]>([]);
  const best = $derived(bestAt(difficulty, bests));
  const isNew = $derived(hasEnded && best?.gameId === game.id && best.score > 0);

  $effect(() => {
    // Only the server keeps best scores.
    if (isLocal(game.id)) return;
    const askedAfterEnd = hasEnded;
    void loadBests().then((loaded) => askedAfterEnd === hasEnded && (bests = loaded));
  });
</script>

<p class="soft two-lines" role="status">
  {#if isNew}
    <b>{t('shapes.progress.newBest')}</b>
  {:else if best?.score}
    {t('shapes.progress.best', { score: best.score })} ·
  {/if}
  {t('shapes.progress.difficulty', { difficulty: isolated(difficultyTitle(difficulty)) })}
</p>

<style>
  p {
    text-align: center;
  }

  b {
    color: var(--link);
  }
</style>
