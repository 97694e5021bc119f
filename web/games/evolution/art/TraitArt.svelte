<!-- @component A trait's emblem, `--emblem` wide. -->
<script lang="ts">
  import type { Trait } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import { SHIELD, TRAIT_ART } from './trait-art.ts';

  const { trait, isProtected }: { trait: Trait; isProtected?: boolean } = $props();
  const [tint, strokes] = $derived(TRAIT_ART[trait]);
</script>

<svg viewBox="-3 -3 30 30" aria-hidden="true">
  <rect x="-3" y="-3" width="30" height="30" rx="7" fill={tint} />
  <path d={isProtected ? SHIELD : strokes} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--emblem, 32px);
    height: var(--emblem, 32px);
  }

  path {
    fill: none;
    stroke: var(--outline);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
