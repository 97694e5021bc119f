<!-- @component The lawns that have yet to be placed. -->
<script lang="ts">
  import { t } from '../../../language/t.ts';
  import LawnArt from '../yard/LawnArt.svelte';
  import type { Editor } from './editor.svelte.ts';

  interface Props {
    editor: Editor;
    ongrab: (event: PointerEvent, take: () => void) => void;
  }

  const { editor, ongrab }: Props = $props();
  const { lawns } = $derived(editor.variant);
  const lengths = $derived([...new Set(lawns)]);
  const heldLength = $derived(editor.held && !editor.heldLawn ? lawns[editor.held.index] : 0);
  /** Many or long lawns are drawn smaller, so that a phone has room for them. */
  const cellPx = $derived(lengths.reduce((sum, length) => sum + length) > 10 ? 12 : 17);
</script>

<div
  class={['row', { crowded: lengths.length > 4 }]}
  role="group"
  aria-label={t('lawns.placing.tray')}
>
  {#each lengths as length (length)}
    {const count = $derived(
      editor.draft.filter((lawn, at) => !lawn && lawns[at] === length).length,
    )}
    {const take = () => editor.takeUnplaced(length)}
    <button
      aria-label={t('lawns.placing.inTray', { length, count })}
      aria-pressed={length === heldLength}
      disabled={count === 0}
      onclick={take}
      onpointerdown={(event) => count > 0 && ongrab(event, take)}
    >
      <svg
        viewBox="0 0 {length * 10} 10"
        width={length * cellPx}
        height={cellPx}
        aria-hidden="true"
      >
        <LawnArt lawn={{ column: 0, row: 0, length, down: false }} />
      </svg>
      {count}
    </button>
  {/each}
</div>

<style>
  div {
    flex-wrap: wrap;
    gap: 5px;
  }

  button {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 4px;
    height: 46px;
    padding: 0 6px;
    border: 1.5px dashed var(--soft-ink);
    border-radius: 10px;
    background: none;
    font-weight: 700;
    cursor: grab;
    touch-action: none;
  }

  .crowded button {
    height: 34px;
  }

  [aria-pressed='true'] {
    border: 1.5px solid var(--beak-edge);
    background: var(--accent-wash);
  }

  :disabled {
    opacity: 0.35;
  }
</style>
