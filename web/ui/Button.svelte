<script lang="ts">
  import type { Snippet } from 'svelte';
  import { addressOf } from '../app/routing/demo.ts';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.ts';

  interface Props {
    look?: 'plain' | 'primary' | 'quiet' | 'danger';
    small?: boolean;
    icon?: IconName;
    /** The name of a button that shows only an icon. */
    label?: string;
    href?: string;
    submit?: boolean;
    /** Neither of these takes the focus away, as the `disabled` attribute would. */
    disabled?: boolean;
    busy?: boolean;
    onclick?: (event: MouseEvent) => void;
    children?: Snippet;
  }

  const { look = 'plain', small, icon, label, href, submit, ...rest }: Props = $props();
  const classes = $derived(['button', look, { small, bare: !rest.children }]);
  const isOff = $derived(rest.disabled || rest.busy);
</script>

{#snippet face()}
  {#if icon}<Icon name={icon} />{/if}
  {@render rest.children?.()}
{/snippet}

{#if href}
  <a class={classes} href={addressOf(href)} aria-label={label} title={label}>{@render face()}</a>
{:else}
  <button
    class={classes}
    type={submit ? 'submit' : 'button'}
    aria-label={label}
    title={label}
    aria-disabled={isOff}
    onclick={(event) => (isOff ? event.preventDefault() : rest.onclick?.(event))}
  >
    {@render face()}
  </button>
{/if}

<style>
  .button {
    --edge: var(--line);
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-height: 46px;
    padding: 2px 16px;
    border: 1.5px solid var(--edge);
    border-radius: 12px;
    background: var(--card);
    box-shadow: 0 2.5px 0 var(--edge);
    color: var(--ink);
    font-weight: 700;
    text-decoration: none;
    cursor: pointer;
    transition: translate 60ms;
    max-width: 100%;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: break-word;
  }

  .button:active {
    translate: 0 2px;
    box-shadow: none;
  }

  .primary {
    --edge: var(--beak-edge);
    background: var(--beak);
    color: #2b1a03;
  }

  .danger {
    --edge: var(--danger);
    color: var(--danger);
  }

  .quiet {
    --edge: transparent;
    min-height: 40px;
    background: none;
  }

  a.quiet:not(.bare) {
    color: var(--link);
  }

  .small {
    min-height: 38px;
    padding: 1px 10px;
    font-size: 0.875rem;
  }

  .bare {
    flex: none;
    width: 40px;
    padding: 0;
  }

  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }

  @media (hover: hover) {
    .button:hover {
      filter: brightness(1.04);
    }

    .quiet:hover {
      background: var(--sunken);
    }
  }
</style>
