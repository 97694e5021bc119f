<!-- @component The difficulties with the player's bests: the presets, their named ones, and a new one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import {
    categoryOf,
    DEFAULT_PRESET,
    numbersOf,
    perfectScore,
    PRESET_NAMES,
    PRESETS,
    type ChosenDifficulty,
    type CustomDifficulty,
  } from '../../../../shared/games/shapes/difficulty.ts';
  import type { ShapesOptions } from '../../../../shared/games/shapes/types.ts';
  import { session } from '../../../app/session/session.svelte.ts';
  import { t } from '../../../language/t.ts';
  import { bestAt, difficultyTitle, loadBests, type Best } from '../bests.ts';
  import CustomFields from './CustomFields.svelte';

  let { options = $bindable() }: { options: Partial<ShapesOptions> } = $props();
  let bests = $state.raw<Best[]>([]);
  /** The form may come back with a difficulty that was chosen earlier. */
  const given = untrack(() => $state.snapshot(options.difficulty));
  let custom = $state.raw<CustomDifficulty>(
    typeof given === 'object' ? given : PRESETS[DEFAULT_PRESET],
  );
  let isCustom = $state(typeof given === 'object');

  const chosen = $derived(isCustom ? null : categoryOf(options.difficulty ?? DEFAULT_PRESET));
  const named = $derived(
    bests.flatMap(({ difficulty }) =>
      typeof difficulty !== 'string' && difficulty.name ? [difficulty] : [],
    ),
  );

  const inNumbers = (difficulty: ChosenDifficulty) =>
    t('shapes.setUp.numbers', numbersOf(difficulty));

  function choose(difficulty: ChosenDifficulty) {
    isCustom = difficulty === custom;
    options.difficulty = difficulty;
  }

  $effect(() => {
    if (session.player) void loadBests().then((loaded) => (bests = loaded));
  });
</script>

{#snippet offer(difficulty: ChosenDifficulty, title: string, checked: boolean, remark: string)}
  {const best = $derived(bestAt(difficulty, bests))}
  <label class="row">
    <input type="radio" name="difficulty" {checked} onchange={() => choose(difficulty)} />
    <span class="grow">
      <span class="row">
        <bdi class="grow">{title}</bdi>
        {#if best?.score}
          <span class="best">
            {t('shapes.setUp.best', {
              score: best.score,
              perfect: perfectScore(numbersOf(difficulty)),
            })}
          </span>
        {/if}
      </span>
      <span class="soft">{remark}</span>
    </span>
  </label>
{/snippet}

<fieldset class="stack">
  <legend class="unseen">{t('shapes.setUp.difficulty')}</legend>
  {#each [...PRESET_NAMES, ...named] as difficulty (categoryOf(difficulty))}
    {const isChosen = $derived(categoryOf(difficulty) === chosen)}
    {@render offer(difficulty, difficultyTitle(difficulty), isChosen, inNumbers(difficulty))}
  {/each}
  {@render offer(custom, t('shapes.setUp.custom'), isCustom, t('shapes.setUp.ownNumbers'))}
</fieldset>
{#if isCustom}
  <CustomFields {custom} onchange={(change) => choose((custom = { ...custom, ...change }))} />
{/if}

<style>
  label {
    gap: var(--gap);
    line-height: 1.2;
  }

  bdi::first-letter {
    text-transform: uppercase;
  }

  .best {
    color: var(--link);
    font-size: 0.875rem;
  }
</style>
