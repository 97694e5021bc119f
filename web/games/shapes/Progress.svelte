<!-- @component A run's level and score. -->
<script lang="ts">
  import { figuresOnLevel } from '../../../shared/games/shapes/figures.ts';
  import type { FieldView } from '../../../shared/games/shapes/types.ts';
  import { t } from '../../language/t.ts';

  const { field, levels, score }: { field: FieldView; levels: number; score: number } = $props();
  const goal = $derived(figuresOnLevel(field.level));
  const picks = $derived(field.completed ? goal : field.figures.length - 1);
</script>

<div class="grow">
  <p><b>{t('shapes.progress.level', { level: field.level, levels })}</b></p>
  <progress value={picks} max={goal} aria-label={t('shapes.progress.picks')}></progress>
</div>
<p class="score"><span class="soft">{t('shapes.progress.score')}</span> <b>{score}</b></p>

<style>
  p {
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }

  progress {
    display: block;
    width: 100%;
    height: 10px;
    margin-top: 5px;
    overflow: hidden;
    border: 0;
    border-radius: 5px;
    background: var(--line);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--grass);
  }

  progress::-moz-progress-bar {
    background: var(--grass);
  }

  .score {
    display: grid;
    min-width: 52px;
    text-align: center;
  }

  .score b {
    font: 700 1.5rem/1 var(--display);
  }
</style>
