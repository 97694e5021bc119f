<!-- @component One goose has been at the other's lawn. -->
<script lang="ts">
  import { range } from '../../../shared/engine/core/lists.ts';
  import { t } from '../../language/t.ts';
  import Goose from '../../ui/Goose.svelte';

  const pickets = range(21).map((post) => `M${post * 16 - 3} 128V93l5-7 5 7v35z`);
  // prettier-ignore
  const tufts = [[18, 150], [40, 178], [128, 143], [200, 141], [296, 146], [304, 180], [226, 184]];
  // prettier-ignore
  const daisies = [[124, 160], [146, 168], [158, 155], [20, 168], [284, 176]];
</script>

<div class="scene" role="img" aria-label={t('home.scene.label')}>
  <svg viewBox="0 0 320 190">
    <path class="sky" d="M0 0h320v190H0z" />
    <circle class="sun" cx="282" cy="30" r="17" />
    <path class="cloud" d="M14 34a8 8 0 0 1 8-11 12 12 0 0 1 23-2 7 7 0 0 1 8 13z" />
    <path class="hill" d="M0 86q60-34 130-4t190-14v70H0z" />
    <path class="fence" d="M0 100h320v5H0zM0 116h320v5H0z" />
    <path class="fence" d={pickets.join('')} />
    <path class="ground" d="M0 126h320v64H0z" />
    <path
      class="edge"
      d="M118 152h66q-3 9 6 11-2 9 8 9 0 5 5 6-2 4-8 4h-77q-10 0-10-10v-10q0-10 10-10z"
    />
    <path
      class="turf"
      d="M118 146h6l1-6 4 5 3-7 3 7 4-4v5h20l1-6 4 5 3-6 3 7h14q-3 9 6 11-2 9 8 9 0 5 5 6-2 4-8 4h-77q-10 0-10-10v-10q0-10 10-10z"
    />
    <path class="blades" d="m171 169-2-5m5 5v-7m3 7 2-5M136 158l-2-5m5 5 1-6" />
    <path class="crumbs" d="m196 150 4-3m3 11 5 1m-14-18 1-4" />
    {#each tufts as [x, y] (x)}
      <path class="blades" d="M{x} {y}l-2-5m5 5v-7m3 7 2-5" />
    {/each}
    {#each daisies as [x, y] (x)}
      <path class="petals" d="M{x} {y}m0-3h0m2.9 2h0m-1.1 3.4h0m-3.6 0h0m-1.1-3.4h0" />
      <circle class="pollen" cx={x} cy={y} r="1.6" />
    {/each}
    <g class="honk">
      <path d="M136 22h62q10 0 10 10v14q0 10-10 10h-52l-18 12 4-13q-6-2-6-9V32q0-10 10-10z" />
      {const honk = $derived(t('home.scene.honk'))}
      <text
        x="167"
        y="45"
        textLength={honk.length > 5 ? 70 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {honk}
      </text>
    </g>
  </svg>
  <div class="owner"><Goose mood="honking" /></div>
  <div class="raider"><Goose mood="crowned" plumage={1} /></div>
</div>

<style>
  .scene {
    position: relative;
    overflow: hidden;
    border-radius: 20px;
    box-shadow: var(--shadow);
  }

  svg {
    display: block;
    width: 100%;
    aspect-ratio: 320 / 190;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .owner,
  .raider {
    position: absolute;
    bottom: 9%;
    width: 35%;
  }

  .owner {
    left: 3%;
  }

  .raider {
    right: 2%;
    scale: -1 1;
  }

  .sky {
    fill: var(--sky);
  }

  .sun {
    fill: var(--sun);
  }

  .cloud,
  .fence {
    fill: var(--fence);
  }

  .hill {
    fill: var(--hill);
  }

  .ground {
    fill: var(--ground);
  }

  .edge {
    fill: var(--grass-dark);
  }

  .turf {
    fill: var(--grass);
  }

  .blades,
  .crumbs {
    stroke: var(--grass-dark);
    stroke-width: 1.6;
  }

  .crumbs {
    stroke: var(--grass);
    stroke-width: 2.5;
  }

  .petals {
    stroke: var(--feather);
    stroke-width: 3.4;
  }

  .pollen {
    fill: var(--gold);
  }

  .honk {
    transform-origin: 128px 68px;
    animation: honk 400ms 300ms cubic-bezier(0.3, 1.6, 0.6, 1) backwards;
  }

  .honk path {
    fill: var(--feather);
    stroke: var(--outline);
    stroke-width: 2.5;
  }

  text {
    fill: var(--outline);
    font: 700 17px var(--display);
    text-anchor: middle;
  }

  @keyframes honk {
    from {
      scale: 0;
    }
  }
</style>
