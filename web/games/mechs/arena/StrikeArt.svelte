<!-- @component A strike and its answer in one picture: the bolt, and a burst on whoever is hurt. -->
<script lang="ts">
  import { columnOf, rowOf } from '../../../../shared/games/mechs/map/tile.ts';
  import type { Struck } from '../../../../shared/games/mechs/types.ts';
  import { placeAt } from './geometry.ts';

  const { strike }: { strike: Struck } = $props();

  const RAYS =
    'M0-4.4v-1.6M0 4.4v1.6M-4.4 0h-1.6M4.4 0h1.6M3.6 3.6l1.6 1.6M-3.6 3.6l-1.6 1.6M3.6-3.6l1.6-1.6M-3.6-3.6l-1.6-1.6';
  const { from, at, result, destroyed } = $derived(strike);
  const angle = $derived(Math.atan2(rowOf(at) - rowOf(from), columnOf(at) - columnOf(from)));
</script>

<g style:transform="{placeAt(from)} rotate({angle}rad)">
  <path class="bolt" d="M3.2-1.7 4.9 0 3.2 1.7M5-1.7 6.7 0 5 1.7" />
  {#if result === 'countered'}<path class="shield" d="M7.4-3.8q-2.6 3.8 0 7.6" />{/if}
</g>
{#if result !== 'dodged'}
  <g style:transform={placeAt(result === 'countered' ? from : at)}>
    <path class="burst" d={RAYS} />
    {#if destroyed}<path class="burst wreck" d="M-2.4-2.4l4.8 4.8m0-4.8-4.8 4.8" />{/if}
  </g>
{/if}

<style>
  path {
    stroke: var(--spark);
    stroke-width: 0.8;
  }

  .bolt {
    animation: thrust 200ms ease-in;
  }

  .shield {
    stroke: var(--guard);
  }

  .burst {
    stroke-width: 0.5;
    animation: burst 500ms ease-out;
  }

  .wreck {
    stroke-width: 1;
  }

  @keyframes thrust {
    from {
      translate: -4px 0;
    }
  }

  @keyframes burst {
    from {
      scale: 0.3;
    }

    50% {
      scale: 1.5;
    }
  }
</style>
