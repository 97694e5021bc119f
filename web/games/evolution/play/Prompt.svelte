<!-- @component Says what to do next, or why not, and ends the turn. -->
<script lang="ts">
  import type { EvolutionMove } from '../../../../shared/games/evolution/types.ts';
  import { moveInWords } from '../../../../shared/games/evolution/words.ts';

  import { percent } from '../../../language/numbers.ts';
  import { t } from '../../../language/t.ts';
  import { hintOn } from '../../../play/advice/hint.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { Picker } from './picker.svelte.ts';
  import { doubtAboutPassing, promptFor } from './prompt.ts';

  const { picker }: { picker: Picker } = $props();
  const { turn, held, refusal } = $derived(picker);
  const end = $derived(turn.moves.find(({ type }) => type === 'pass' || type === 'finish'));
  const doubt = $derived(end?.type === 'pass' ? doubtAboutPassing(turn) : null);
  const hint = $derived(hintOn(picker.table));
  const text = $derived.by(() => {
    if (refusal) return t(refusal);
    if (turn.moves.length === 0) return t('evolution.prompt.idle');
    if (held || !hint?.move) return promptFor(turn, held);
    const chance = percent(hint.chances[turn.view.you ?? 0] ?? 0);
    return t('evolution.prompt.hint', { chance, move: moveInWords(hint.move as EvolutionMove) });
  });
  let isAsking = $state(false);

  const finish = () => end && picker.send(end);
</script>

<div class={['prompt row', { refusal, idle: turn.moves.length === 0 }]} data-row>
  {#if refusal}<Icon name="warning" />{/if}
  <p class="grow">{text}</p>
  {#if held}
    <Button
      small
      look="quiet"
      icon="close"
      label={t('evolution.prompt.letGo')}
      onclick={() => picker.hold(null)}
    />
  {:else if end}
    <Button small onclick={() => (doubt ? (isAsking = true) : finish())}>
      {end.type === 'pass' ? t('evolution.prompt.pass') : t('evolution.prompt.finish')}
    </Button>
  {/if}
</div>

{#if isAsking && doubt}
  <Confirm
    question={t('evolution.passing.question')}
    consequence={doubt}
    yes={t('evolution.passing.yes')}
    no={t('evolution.passing.no')}
    onyes={finish}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  .prompt {
    grid-area: prompt;
    gap: 6px;
    min-height: 46px;
    padding: 0 2px 0 6px;
    border-radius: 10px;
    font-size: var(--small-text);
    font-weight: 600;
    line-height: 1.15;
  }

  .idle {
    color: var(--soft-ink);
    font-weight: 400;
  }

  .refusal {
    background: var(--danger-wash);
    color: var(--danger);
  }
</style>
