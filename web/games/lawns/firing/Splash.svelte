<!-- @component A shot's answer, called out over its cell for a moment. -->
<script lang="ts">
  import type { Shot } from '../../../../shared/games/lawns/types.ts';
  import { cellNamed, pointOf } from '../../../../shared/games/lawns/yard/cell.ts';
  import { t } from '../../../language/t.ts';

  const { shot, columns }: { shot: Shot; columns: number } = $props();
  const { column, row } = $derived(pointOf(cellNamed(shot.cell)));
</script>

<g class={shot.result} transform="translate({column * 10 + 5} {row * 10 + 5})">
  <circle r="9" />
  <text x={column < 1 ? 6 : column === columns - 1 ? -8 : 0} y="-6">
    {t(`lawns.splashes.${shot.result}`)}
  </text>
</g>

<style>
  circle,
  text {
    opacity: 0;
  }

  circle {
    fill: none;
    stroke: var(--soil);
    stroke-width: 2;
    stroke-dasharray: 0 5.65;
    stroke-linecap: round;
    animation: scatter 450ms ease-out;
  }

  g:not(.missed) circle {
    stroke: var(--grass-dark);
  }

  text {
    fill: var(--gold);
    stroke: var(--outline);
    stroke-width: 1.8;
    stroke-linejoin: round;
    paint-order: stroke;
    font: 700 8px var(--display);
    text-anchor: middle;
    animation: call 900ms ease-out;
  }

  .missed text {
    fill: var(--feather);
    font-size: 6px;
  }

  @keyframes scatter {
    from {
      opacity: 1;
      scale: 0.2;
    }
    60% {
      opacity: 1;
    }
  }

  @keyframes call {
    from {
      scale: 0.4;
    }
    15%,
    75% {
      opacity: 1;
      scale: 1;
    }
  }
</style>
