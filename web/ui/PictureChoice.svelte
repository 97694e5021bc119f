<!-- @component A radio button that looks like a picture in a frame. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    group: string;
    /** For a picture with no words under it. */
    label?: string;
    checked: boolean;
    onchange: () => void;
    children: Snippet;
  }

  const { group, label, checked, onchange, children }: Props = $props();
</script>

<label title={label}>
  <input type="radio" name={group} aria-label={label} {checked} {onchange} />
  {@render children()}
</label>

<style>
  label {
    position: relative;
    padding: 3px;
    border: 2px solid var(--line);
    border-radius: 10px;
    font-size: 0.8125rem;
    text-align: center;
    hyphens: auto;
  }

  label:has(:checked) {
    border-color: var(--beak-edge);
    background: var(--accent-wash);
  }

  /* It covers its picture, and keeps its focus ring. */
  label input[type='radio'] {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 8px;
    appearance: none;
    cursor: pointer;
  }
</style>
