<!-- @component A mech, drawn around the origin. The sides differ in their heads as in colour. -->
<script lang="ts">
  import type { Mech } from '../../../../shared/games/mechs/types.ts';

  interface Props {
    mech: Mech;
    /** From 0 to 1. */
    health: number;
    isSelected?: boolean;
  }

  const { mech, health, isSelected }: Props = $props();

  const HEADS = ['M-1.3-2.2v-1l.6-.8h1.4l.6.8v1', 'M-1.3-2.2l-.8-2.1 1.4.9h1.4l1.4-.9-.8 2.1'];
  const TORSO = 'M-2.3-2.2h4.6l.3 2.5-1.2 1.7h-2.8l-1.2-1.7z';
  const ARMS = 'M-2.4-1.9h-1l-.6.9v2.2h1v-1.7zM2.4-1.9h1l.6.9v2.2h-1v-1.7z';
  const LEGS = 'M-1.1 2l-.6 1.2h-.9.9zM1.1 2l.6 1.2h.9-.9z';
  const BRACKETS = 'M-4.8-2.8v-2h2M2.8-4.8h2v2M4.8 2.8v2h-1M-3.8 4.8h-1v-2';
  const body = $derived(HEADS[mech.seat] + TORSO + ARMS + LEGS);
</script>

<g class="side-{mech.seat}">
  {#if mech.reaction?.type === 'counter'}<circle r="4.9" />{/if}
  <path class="glow" d={body} />
  <path class="body" d={body} />
  <text y="1.15">{mech.id}</text>
  <path class="gauge" d="M-3 4.3h6" />
  <path class="gauge health" d="M-3 4.3h{6 * health}" />
  {#if isSelected}<path class="brackets" d={BRACKETS} />{/if}
</g>

<style>
  .glow {
    stroke: var(--side);
    stroke-width: 1.7;
    opacity: 0.28;
  }

  .body {
    fill: var(--night);
    stroke: var(--side);
    stroke-width: 0.5;
  }

  text {
    fill: var(--glare);
    font-size: 3.6px;
    font-weight: 800;
    text-anchor: middle;
  }

  .gauge {
    stroke: #444b85;
    stroke-width: 0.7;
  }

  .health {
    stroke: var(--side);
  }

  .brackets {
    stroke: var(--glare);
    stroke-width: 0.5;
  }

  circle {
    stroke: var(--guard);
    stroke-width: 0.45;
  }
</style>
