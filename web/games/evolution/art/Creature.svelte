<!-- @component An animal in its seat's colour, which grows to look like its traits. -->
<script lang="ts">
  import type { Trait } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import { PLUMAGES } from '../../../ui/plumages.ts';

  interface Props {
    traits?: Trait[];
    seat?: number;
    asleep?: boolean;
    hiding?: boolean;
    poisoned?: boolean;
  }

  const { traits = [], seat = 0, asleep, hiding, poisoned }: Props = $props();
  const has = (trait: Trait) => traits.includes(trait);

  const SLIGHT = 'C14 27 17 19 28 19q9 0 13-3C42 6 55 6 58 12q5 2 4 7-2 4-12 4c-2 8-8 12-20 12';
  const HEAVY = 'C11 24 12 12 27 12q8 0 14 3C42 6 55 6 58 12q5 2 4 7-2 4-10 4c1 11-8 16-22 15';
  const legs = $derived(
    has('running') ? 'M24 32l-6 6-7 3 1 3M40 31l7 6-2 7h5' : 'M23 32v10h3M39 32v10h3',
  );
</script>

<svg width="64" height="48" viewBox="0 0 64 48" aria-hidden="true" fill={PLUMAGES[seat]?.colour}>
  {#if has('burrowing')}<path fill="#b98a5c" d="M2 45q5-14 15-7l6 7z" />{/if}
  <path class="limb" d={legs} />
  <path class="limb skin" d={legs} stroke={PLUMAGES[seat]?.colour} />
  {#if has('poisonous')}<path fill="#d66bb4" d="m16 24-2-13 8 4 3-11 6 9 6-8 3 13z" />{/if}
  {#if has('swimming')}<path fill="#5db4dc" d="M22 22q1-9-3-16 14 2 18 15z" />{/if}
  {#if has('fat-tissue')}<path fill="#ffd23e" d="M20 22c-2-17 20-17 18 0z" />{/if}
  <path d="M3 17{has('high-body-weight') ? HEAVY : SLIGHT}C15 36 4 31 3 17z" />
  {#if has('ink-cloud')}<path
      fill="#4b4670"
      d="M4 12C-1 8 4 2 8 5c3-5 10-1 7 3 2 5-7 7-11 4z"
    />{/if}
  {#if has('viviparous')}<circle cx="31" cy="35" r="4.5" fill="#ffd9c7" />{/if}
  {#if has('shell')}<path
      fill="#d9a866"
      d="M16 30c-1-19 27-19 26 0zM24 30l2-8h6l2 8m-8-8-3-4m9 4 3-4"
    />{/if}
  {#if has('flight')}<path
      fill="#fff"
      d="M35 24C33 12 25 4 13 3q0 5 5 7l-3 1q2 5 7 5l-2 2q5 6 15 6z"
    />{/if}
  {#if has('metamorphosis')}<path class="line" d="M47 8q-1-5-5-5m9 4q1-5 5-5" />{/if}
  {#if has('intellect')}<path fill="#f3b9dd" d="M44 10c-3-6 4-9 6-6 4-3 9 2 5 5z" />{/if}
  {#if has('anglerfish')}
    <path class="line" d="M50 8q3-8 9-4" /><circle cx="60" cy="5" r="2.8" fill="#ffd23e" />
  {/if}
  {#if has('ambush')}<path class="grass" d="m44 45-1-10m5 10V32m4 13 2-10" />{/if}
  {#if has('tail-loss')}<path class="line" stroke-dasharray="2 3" d="m14 22-4 9" />{/if}
  {#if has('camouflage')}
    <path class="patch" d="M19 26q4-5 7-1t-7 1M31 24q5-5 8-1t-8 1M34 30q4-4 8-2-3 5-8 2" />
  {/if}
  {#if has('mimicry')}<circle cx="28" cy="28" r="4" fill="#ffa233" /><path d="M28 28h.1" />{/if}
  {#if has('parasite')}<path
      fill="#d66bb4"
      d="M17 18l-3-2m4-1-1-3m5 2 1-3M20 14a3.5 3.5 0 1 0 .1 0"
    />{/if}
  {#if has('piracy')}<path fill="#e0452b" d="M42 12q6-9 15-2zl-6-3 1 6z" />{/if}
  {#if has('hibernation')}<path fill="#8f9be8" d="M43 10Q42 4 36 5q11-8 19 4z" />{/if}
  {#if has('carnivorous')}
    <path class="teeth" d="m50 19 2 7 3-6 3 6 3-7z" />
    <path class="line" d="m47 10 6 2" />
  {:else}
    <path class="line" d="M54 19q3 1 7 0" />
  {/if}
  {#if has('grazing')}<path class="grass" d="m57 20 4 8m-4-8-1 9m1-9 6 4" />{/if}
  {#if has('scavenger')}<path
      class="teeth"
      d="M52 39c-3-4-5 2-2 2-2 3 3 4 3 1l5-1c3 4 5-2 2-2 2-3-3-4-3-1z"
    />{/if}
  {#if has('sharp-vision')}<circle cx="50" cy="14" r="4.5" fill="#ffd23e" />{/if}
  {#if poisoned}
    <path class="line" d="m48 12 4 4m0-4-4 4" />
    <path fill="#9bdc5c" d="M58 25c5 7-5 7 0 0" />
  {:else if asleep}
    <path class="line" d="M47 14q3 3 6 0" />
  {:else}
    <circle class="pupil" cx="50" cy="14" r="1.3" />
  {/if}
  {#if hiding}<path
      fill="#d9a866"
      d="M2 44C0-7 64-7 62 44zM20 44l4-22h16l4 22M24 22l-7-10m23 10 7-10"
    />{/if}
  {#if asleep}<path class="snore" d="M55 28h6l-6 7h6" />{/if}
  {#if has('swimming')}<path class="water" d="M4 43q4-4 8 0t8 0 8 0 8 0 8 0 8 0 8 0" />{/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
    aspect-ratio: 4 / 3;
    stroke: var(--outline);
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .line,
  .limb,
  .grass,
  .snore,
  .water {
    fill: none;
  }

  .limb {
    stroke-width: 6.5;
  }

  .skin {
    stroke-width: 3.3;
  }

  .patch {
    fill: var(--grass-dark);
    stroke: var(--grass-dark);
  }

  .teeth {
    fill: #fff;
    stroke-width: 1.2;
  }

  .pupil {
    fill: var(--outline);
  }

  .grass {
    stroke: var(--grass);
    stroke-width: 2;
  }

  .snore {
    stroke: var(--ink);
  }

  .water {
    stroke: #3f9bd0;
    stroke-width: 2.5;
  }
</style>
