<!-- @component A button of the cockpit. Switched off, it keeps the focus. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../language/t.ts';

  interface Props {
    label?: string;
    /** The key that does the same while the map has the focus. */
    shortcut?: string;
    pressed?: boolean;
    bright?: boolean;
    disabled?: boolean;
    onclick: () => void;
    children: Snippet;
  }

  const { label, shortcut, pressed, bright, disabled, onclick, children }: Props = $props();
</script>

<button
  type="button"
  class={{ bright }}
  title={shortcut && t('mechs.controls.shortcut', { letter: shortcut.toUpperCase() })}
  aria-label={label}
  aria-pressed={pressed}
  aria-disabled={disabled}
  onclick={() => disabled || onclick()}
>
  {@render children()}
</button>

<style>
  button {
    display: grid;
    flex: 1 1 0;
    place-content: center;
    justify-items: center;
    min-width: 0;
    min-height: 44px;
    padding: 0;
    border: 1.5px solid color-mix(in srgb, var(--side) 55%, var(--night));
    border-radius: 9px 3px;
    background: var(--panel);
    font-size: 0.75rem;
    font-weight: 700;
    line-height: 1.15;
    hyphens: auto;
    overflow-wrap: anywhere;
    outline-offset: -1px;
    cursor: pointer;
  }

  [aria-pressed='true'],
  .bright {
    border-color: var(--side);
    box-shadow:
      0 0 9px -1px var(--side),
      inset 0 0 9px -2px var(--side);
    color: var(--side);
  }

  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }

  @media (hover: hover) {
    button:not([aria-disabled='true']):hover {
      background: var(--grid);
    }
  }
</style>
