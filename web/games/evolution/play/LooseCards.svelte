<!-- @component Cards that outlasted their animals. Anyone may put one on an animal of their own. -->
<script lang="ts">
  import { times, withCopies } from '../../../../shared/games/evolution/describe.ts';
  import { traitName } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import { t } from '../../../language/t.ts';
  import TraitArt from '../art/TraitArt.svelte';
  import { carry } from './drag.ts';
  import type { Picker } from './picker.svelte.ts';

  const { picker }: { picker: Picker } = $props();
  const { view, moves } = $derived(picker.turn);
</script>

{#each withCopies(view.loose.map(({ trait }) => trait)) as [trait, copies] (trait)}
  {const thing = $derived({ type: 'loose', trait } as const)}
  <button
    class={{ lit: moves.some((move) => move.type === 'claim' && move.trait === trait) }}
    aria-label={t('evolution.table.loose', { card: times(traitName(trait), copies) })}
    aria-pressed={picker.holds(thing)}
    onclick={() => picker.tap(thing)}
    onpointerdown={(down) => carry(down, picker, thing)}
  >
    <TraitArt {trait} /><b>{copies}</b>
  </button>
{/each}

<style>
  button {
    display: grid;
    flex: none;
    place-content: center;
    width: 46px;
    margin: 4px 0 3px;
    padding: 0;
    border: 1.5px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    cursor: grab;
    touch-action: none;
  }

  .lit {
    border: var(--lit);
    background: var(--accent-wash);
  }

  [aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--ink);
  }
</style>
