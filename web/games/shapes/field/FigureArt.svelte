<!-- @component A figure in its slot, which it fills. It never animates: that would mark it as new. -->
<script lang="ts">
  import { MOST_OFF_CENTRE } from '../../../../shared/games/shapes/figures.ts';
  import type { Figure } from '../../../../shared/games/shapes/types.ts';
  import { OUTLINES, PAINTS, SCALES } from './looks.ts';

  interface Props {
    figure: Omit<Figure, 'slot'>;
    faded?: boolean;
    verdict?: 'right' | 'wrong';
  }

  const BADGES = { right: 'm-8 0 6 6L8-6', wrong: 'M-6-6 6 6M6-6-6 6' };

  const { figure, faded = false, verdict }: Props = $props();
  const id = $props.id();
  const { fill, ink, pattern } = $derived(PAINTS[figure.colour]);
  const scale = $derived(SCALES[figure.size]);
  const step = $derived((48 - 50 * scale) / MOST_OFF_CENTRE);
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <pattern {id} patternUnits="userSpaceOnUse" x="-7" y="-7" width="14" height="14">
    <path d="M-1-1h16v16H-1z" {fill} />
    <path d={pattern} fill="none" stroke={ink} stroke-width="2.6" stroke-linecap="round" />
  </pattern>
  {#if verdict}<rect class={verdict} x="-48" y="-48" width="96" height="96" rx="18" />{/if}
  <path
    class={['figure', { faded }]}
    d={OUTLINES[figure.shape]}
    fill="url(#{id})"
    stroke-width={3 / scale}
    transform="translate({figure.right * step} {figure.down * step}) scale({scale})"
  />
  {#if verdict}
    <g class={verdict} transform="translate(33 -33)">
      <circle r="16" />
      <path d={BADGES[verdict]} />
    </g>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke-linejoin: round;
  }

  .figure {
    stroke: var(--ink);
  }

  .faded {
    opacity: 0.2;
  }

  .right {
    color: var(--link);
  }

  .wrong {
    color: var(--danger);
  }

  rect {
    fill: currentColor;
    fill-opacity: 0.15;
    stroke: currentColor;
    stroke-width: 4;
  }

  circle {
    fill: currentColor;
  }

  g path {
    fill: none;
    stroke: var(--card);
    stroke-width: 4.5;
    stroke-linecap: round;
  }
</style>
