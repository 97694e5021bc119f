<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../language/t.ts';
  import type { TableModel } from '../types.ts';
  import Dragged from './play/Dragged.svelte';
  import Dock from './play/Dock.svelte';
  import Explainer from './play/Explainer.svelte';
  import { followArrow, nextControl } from './play/focus.ts';
  import { Picker } from './play/picker.svelte.ts';
  import Prompt from './play/Prompt.svelte';
  import Field from './table/Field.svelte';
  import ScoreSheet from './table/ScoreSheet.svelte';
  import RoundBar from './table/RoundBar.svelte';

  const { table }: { table: TableModel<'evolution'> } = $props();

  const picker = untrack(() => new Picker(table));
  const { held, drag } = $derived(picker);
  const { view } = $derived(picker.turn);
  const version = $derived(table.game.version);
  const canMove = $derived(table.canMove);
  const canFinish = $derived(picker.turn.moves.some(({ type }) => type === 'finish'));
  let board: HTMLElement;
  /** The last choice was made by keyboard, so the focus should move on to the next one. */
  let leadsFocus = false;

  function onkeydown(event: KeyboardEvent) {
    const { key, target } = event;
    const isOnTable = target instanceof HTMLButtonElement && board.contains(target);
    leadsFocus = isOnTable && ['Enter', ' ', 'Escape'].includes(key);
    if (document.querySelector('dialog[open]')) return;
    if (key === 'Escape') picker.hold(null);
    else followArrow(event, board);
  }

  // What was picked up may be gone from the table.
  $effect.pre(() => {
    void version;
    untrack(() => picker.hold(null));
  });

  $effect(() => {
    const stage = held ? 'placing' : canFinish ? 'finishing' : 'picking';
    const isLost = document.activeElement === document.body;
    if (!canMove || !navigator.userActivation?.hasBeenActive || !(leadsFocus || isLost)) return;
    nextControl(board, stage)?.focus({ preventScroll: !leadsFocus });
  });
</script>

<svelte:window {onkeydown} onpointerdown={() => (leadsFocus = false)} />

<div
  class={['evolution', { crowded: view.players.length > 2, over: view.phase === 'over' }]}
  bind:this={board}
>
  <RoundBar {picker} />
  {#if view.phase === 'over'}<div class="sheet"><ScoreSheet game={table.game} {view} /></div>{/if}
  <Field {picker} />
  {#if view.phase === 'development' || view.phase === 'feeding'}
    {#if !table.replay}<Prompt {picker} />{/if}
    <Dock {picker} />
  {/if}
  <ol class="recent soft" aria-label={t('evolution.table.latest')}>
    {#each table.log.slice(-24).reverse() as { number, text } (number)}<li>{text}</li>{/each}
  </ol>
  {#if held && held.type !== 'food'}<Explainer {held} isCarried={drag !== null} />{/if}
  {#if held && drag}<Dragged {held} x={drag.x} y={drag.y} />{/if}
</div>

<style>
  .evolution {
    --chip: 30px;
    --dock: 94px;
    --tallest-dock: 50cqh;
    --small-text: 0.8125rem;
    --lit: 2px dashed var(--ink);
    position: relative;
    display: grid;
    grid-template: 'strip' 'sheet' 'field' minmax(0, 1fr) 'prompt' 'dock' / minmax(0, 1fr);
    height: 100%;
  }

  .evolution :global(button) {
    -webkit-user-select: none;
    user-select: none;
  }

  .crowded {
    --chip: 25px;
  }

  .sheet {
    grid-area: sheet;
    align-self: start;
    margin-bottom: 6px;
    padding: 2px 4px;
    border: 1.5px solid var(--line);
    border-radius: 10px;
    background: var(--card);
  }

  .recent {
    display: none;
  }

  @container (min-width: 560px) and (max-height: 439px) {
    .evolution {
      --chip: 25px;
      --tallest-dock: calc(100cqh - 88px);
      grid-template:
        'field strip' auto
        'field prompt' auto
        'field dock' auto
        'field sheet' 1fr / minmax(0, 1fr) min(340px, 50%);
      column-gap: 6px;
    }
  }

  @container (min-width: 700px) and (min-height: 440px) {
    .evolution {
      --chip: 42px;
      --dock: 124px;
      --small-text: 0.9375rem;
      grid-template:
        'field strip' auto
        'field sheet' auto
        'field side' minmax(0, 1fr)
        'prompt side' auto
        'dock side' auto / minmax(0, 1fr) 260px;
      column-gap: 16px;
    }

    .crowded {
      --chip: clamp(25px, (100cqh - 320px) / 8, 42px);
    }

    .over {
      grid-template-columns: minmax(0, 1fr) 340px;
    }

    .recent {
      display: flex;
      flex-flow: column wrap;
      grid-area: side;
      min-height: 0;
      overflow: hidden;
      contain: size;
    }

    /* A line that does not fit wraps out of sight, whole. */
    li {
      width: 100%;
      padding: 4px;
      border-top: 1px solid var(--line);
      line-height: 1.25;
    }
  }
</style>
