<script lang="ts">
  import { t } from '../../../language/t.ts';
  import Die from '../../../ui/Die.svelte';
  import { attempt } from '../play/intent.ts';
  import type { Picker } from '../play/picker.svelte.ts';

  const { picker, count }: { picker: Picker; count: number } = $props();
  let chosen = $state<number[]>([]);

  function choose(face: number) {
    chosen.push(face);
    if (chosen.length < count) return;
    // Each throw is listed once, with its lowest die first.
    picker.follow(attempt(picker.turn, { type: 'roll', dice: chosen.splice(0).sort() }));
  }
</script>

<div class="dice" role="group" aria-label={t('evolution.sandbox.dice')}>
  <p class="soft" aria-live="polite">
    {count === 1
      ? t('evolution.sandbox.oneDie')
      : t('evolution.sandbox.die', {
          number: chosen.length + 1,
          count,
          first: chosen[0] ?? 'none',
        })}
  </p>
  <div class="row">
    {#each [1, 2, 3, 4, 5, 6] as face (face)}
      <button aria-label={t('evolution.moves.roll', { dice: face })} onclick={() => choose(face)}>
        <Die {face} />
      </button>
    {/each}
  </div>
</div>

<style>
  .dice {
    --die: 44px;
    display: grid;
    flex: 1;
    place-content: center;
    gap: 4px;
    text-align: center;
  }

  button {
    padding: 0;
    border: 0;
    border-radius: 10px;
    background: none;
    cursor: pointer;
  }
</style>
