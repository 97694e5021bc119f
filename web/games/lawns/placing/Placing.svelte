<script lang="ts">
  import { untrack } from 'svelte';
  import { variantOf } from '../../../../shared/games/lawns/variant.ts';
  import { cellAt, isOnYard, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';
  import { lawnName, lawnNamed } from '../../../../shared/games/lawns/yard/lawn.ts';
  import { message } from '../../../../shared/messages/message.ts';
  import { withWords } from '../../../language/load.ts';
  import Rich from '../../../language/Rich.svelte';
  import { t } from '../../../language/t.ts';
  import { isPassedAround } from '../../../play/words/names.ts';
  import Button from '../../../ui/Button.svelte';
  import { followDrag } from '../../../ui/drag.ts';
  import InlineError from '../../../ui/InlineError.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import type { TableModel } from '../../types.ts';
  import Yard from '../yard/Yard.svelte';
  import YardGrid from '../yard/YardGrid.svelte';
  import { gripAt, isDraft, unsentDraft } from './draft.ts';
  import DraftArt from './DraftArt.svelte';
  import { Editor } from './editor.svelte.ts';

  const { table, seat }: { table: TableModel<'lawns'>; seat: number } = $props();

  const variant = untrack(() => variantOf(table.game.options));
  const editor = new Editor(variant);
  const unfinished = untrack(() => unsentDraft(table.game.id, seat));
  const saved = $derived(table.game.view.yards[seat]?.lawns.toSorted().join(' ') ?? '');
  const names = $derived(editor.lawns.map(lawnName));
  const isSaved = $derived(saved !== '' && names.toSorted().join(' ') === saved);

  /** Remembered layouts are secrets, so they are not offered where a device is passed around. */
  const owner = $derived(!isPassedAround(table.game) && table.game.seats[seat]?.playerId);

  let cells: HTMLElement;
  let showsLayouts = $state(false);

  // A layout saved from another tab or device replaces what is on show here.
  $effect.pre(() => {
    const layout = saved ? saved.split(' ').map(lawnNamed) : null;
    untrack(() => {
      const kept = unfinished.read();
      if (kept?.saved === saved && isDraft(kept.draft, variant)) editor.open(kept.draft);
      else if (layout) editor.open(layout.sort((a, b) => b.length - a.length));
      else editor.shuffle();
      editor.takeUnplaced();
    });
  });

  $effect(() => unfinished.write(isSaved ? undefined : { draft: editor.draft, saved }));

  function dragTo(x: number, y: number) {
    const { left, top, width, height } = cells.getBoundingClientRect();
    const point = {
      column: Math.floor(((x - left) / width) * variant.width),
      row: Math.floor(((y - top) / height) * variant.height),
    };
    if (isOnYard(point, variant)) editor.moveTo(cellAt(point));
  }

  function grab(down: PointerEvent, take: () => void) {
    followDrag(down, { begin: take, move: dragTo, end: () => editor.putDown() });
  }

  async function save() {
    const wasSaved = await table.move({ type: 'place', lawns: names });
    if (wasSaved) unfinished.write(undefined);
  }

  function advice(): string {
    if (isSaved) return t('lawns.placing.advice.saved');
    if (saved && !editor.held) return t('lawns.placing.advice.unsaved');
    if (editor.heldLawn) return t('lawns.placing.advice.holding');
    if (editor.held) return t('lawns.placing.advice.next');
    return t('lawns.placing.advice.idle');
  }
</script>

{#snippet handle(cell: Cell)}
  {const grip = $derived(gripAt(editor.draft, cell))}
  <!-- Always there, since a touch is cancelled if the element that it began on goes away. -->
  <div
    class={['handle', { grip }]}
    role="presentation"
    onpointerdown={(event) => grip && grab(event, () => (editor.held = grip))}
  ></div>
{/snippet}

<div class="placing">
  <Yard size={variant}>
    {#snippet drawing()}<DraftArt {editor} />{/snippet}
    <div class="cells" bind:this={cells}>
      <YardGrid
        label={t('lawns.placing.yard')}
        size={variant}
        describe={editor.describe}
        onchoose={editor.choose}
        onarrive={editor.carryTo}
        onkey={editor.press}
        content={handle}
      />
    </div>
  </Yard>
  <div class="tools">
    <div class="advice">
      {#if editor.clashes[0]}
        <InlineError text={t(editor.clashes[0])} />
      {:else}
        <p class="soft">{advice()}</p>
      {/if}
    </div>
    <div class="row">
      <Button small icon="shuffle" onclick={editor.shuffle}>{t('lawns.placing.shuffle')}</Button>
      <Button small icon="turn" disabled={!editor.heldLawn} onclick={editor.turn}>
        {t('lawns.placing.turn')}
      </Button>
      <Button small icon="close" onclick={editor.clear}>{t('lawns.clear')}</Button>
      {#if owner}
        <Button
          small
          icon="bookmark"
          label={t('lawns.placing.layouts')}
          onclick={() => (showsLayouts = true)}
        />
      {/if}
    </div>
    {#if editor.unplaced > 0}
      <Lazy load={() => import('./Tray.svelte')} props={{ editor, ongrab: grab }} />
    {:else}
      <Button
        look="primary"
        icon="check"
        disabled={isSaved || editor.clashes.length > 0}
        busy={table.busy}
        onclick={save}
      >
        {isSaved
          ? t('lawns.placing.saved')
          : saved
            ? t('lawns.placing.save')
            : t('lawns.placing.ready')}
      </Button>{/if}
    <p class="keys soft">
      <Rich message={message('lawns.placing.keys')}>
        {#snippet children(key)}<kbd>{key}</kbd>{/snippet}
      </Rich>
    </p>
  </div>
</div>

{#if showsLayouts && owner}
  <Lazy
    load={withWords(['lawnsLayouts'], () => import('../layouts/Layouts.svelte'))}
    props={{ editor, owner, onclose: () => (showsLayouts = false) }}
  />
{/if}

<style>
  .placing {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: 6px;
  }

  .placing > :global(.yard) {
    --side: min(100cqw, 100cqh - 152px);
  }

  .cells,
  .handle {
    position: absolute;
    inset: 0;
  }

  /* Only a touch on a lawn means the board. Any other may scroll the page. */
  .grip {
    cursor: grab;
    touch-action: none;
  }

  .tools,
  .advice {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    width: 100%;
  }

  .advice {
    align-items: center;
    min-height: 40px;
    text-align: center;
  }

  /* Long words go under their icons. */
  .row > :global(.button:not(.bare)) {
    flex: auto;
    flex-wrap: wrap;
    row-gap: 0;
    padding-inline: 4px;
  }

  .keys {
    display: none;
  }

  kbd {
    padding: 0 5px;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--card);
    font: inherit;
  }

  @container (min-width: 540px) and (min-aspect-ratio: 6/5) {
    .placing {
      grid-template-columns: auto 290px;
      align-items: center;
      justify-content: center;
      gap: 3cqw;
    }

    .placing > :global(.yard) {
      --side: min(97cqw - 290px, max(100cqh, 200px));
    }

    .tools {
      gap: 14px;
    }

    .advice {
      align-content: end;
      min-height: 90px;
      text-align: start;
    }

    .keys {
      display: block;
    }
  }

  @container (min-width: 540px) and (max-height: 320px) {
    .tools {
      gap: 8px;
    }

    .advice {
      min-height: 40px;
    }

    .keys {
      display: none;
    }
  }
</style>
