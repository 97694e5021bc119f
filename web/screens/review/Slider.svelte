<!-- @component Goes through a replay: by dragging, by buttons, or by the arrow keys from anywhere. -->
<script lang="ts">
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import type { Replay } from './replay.svelte.ts';

  const { replay }: { replay: Replay } = $props();
  const { at, last } = $derived(replay);

  function onkeydown(event: KeyboardEvent) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const move = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[key];
    const hasOwnKeys = target instanceof Element && target.closest('input, select, dialog');
    if (move === undefined || hasOwnKeys || event.defaultPrevented) return;
    if (altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    replay.goTo(move);
  }
</script>

<svelte:window {onkeydown} />

<div class="row">
  <div class="back">
    <Button
      icon="arrow"
      label={t('review.slider.previous')}
      disabled={at === 0}
      onclick={() => replay.goTo(at - 1)}
    />
  </div>
  <input
    type="range"
    aria-label={t('review.slider.label')}
    aria-valuetext={t('review.slider.position', { move: at, last })}
    max={last}
    value={at}
    oninput={({ currentTarget }) => replay.goTo(currentTarget.valueAsNumber)}
  />
  <span class="soft" aria-hidden="true">{at} / {last}</span>
  <Button
    icon="arrow"
    label={t('review.slider.next')}
    disabled={at === last}
    onclick={() => replay.goTo(at + 1)}
  />
</div>

<style>
  .row input {
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--link);
  }

  .back {
    scale: -1 1;
  }

  span {
    flex: none;
    min-width: 4.4em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
