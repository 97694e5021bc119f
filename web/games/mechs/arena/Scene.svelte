<!-- @component A picture of a position, and of the deed that led to it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tile } from '../../../../shared/games/mechs/map/tile.ts';
  import type { Mech, MechsEvent, MechsView } from '../../../../shared/games/mechs/types.ts';
  import { prefersReducedMotion } from '../../../ui/reduced-motion.ts';
  import { lineThrough, placeAt, squareAround, UNIT } from './geometry.ts';
  import GroundArt from './GroundArt.svelte';
  import MechArt from './MechArt.svelte';
  import StrikeArt from './StrikeArt.svelte';

  interface Props {
    view: Pick<MechsView, 'rows' | 'mechs' | 'smoke'>;
    deed?: MechsEvent;
    fullHitPoints: number;
    selected?: number;
    /** Drawn on the ground, under the mechs. */
    children?: Snippet;
  }

  const STEP_MS = 120;

  const { view, deed, fullHitPoints, selected, children }: Props = $props();
  const [width, height] = $derived([(view.rows[0]?.length ?? 0) * UNIT, view.rows.length * UNIT]);

  const walk = $derived.by((): { id: number; path: Tile[] } | undefined => {
    if (deed?.type === 'moved') return { id: deed.mech, path: deed.path };
    if (deed?.type !== 'struck' || deed.result !== 'dodged') return undefined;
    return deed.reaction?.type === 'dodge'
      ? { id: deed.target, path: [deed.at, deed.reaction.to] }
      : undefined;
  });

  /** The event that was last animated, so that it is not animated again when it is shown again. */
  let acted: MechsEvent | undefined;

  const walking =
    ({ id }: Mech) =>
    (figure: Element) => {
      if (walk?.id !== id || deed === acted || prefersReducedMotion()) return;
      acted = deed;
      const frames = walk.path.map((tile) => ({ transform: placeAt(tile) }));
      figure.animate(frames, STEP_MS * frames.length);
    };
</script>

<svg
  {width}
  {height}
  style:aspect-ratio="{width} / {height}"
  viewBox="0 0 {width} {height}"
  aria-hidden="true"
>
  <GroundArt rows={view.rows} />
  {@render children?.()}
  {#each view.smoke as { seat, at }, index (index)}
    <path class="smoke side-{seat}" d={squareAround(at, 3 * UNIT - 1)} />
  {/each}
  {#if walk}<path class="trail" d={lineThrough(walk.path)} />{/if}
  {#each view.mechs as { id, tile, reaction } (id)}
    {#if reaction?.type === 'dodge'}
      <path class="dodge" d={lineThrough([tile, reaction.to]) + squareAround(reaction.to, 3)} />
    {/if}
  {/each}
  {#each view.mechs as mech (mech.id)}
    <g style:transform={placeAt(mech.tile)} {@attach walking(mech)}>
      <MechArt {mech} health={mech.hitPoints / fullHitPoints} isSelected={mech.id === selected} />
    </g>
  {/each}
  {#if deed?.type === 'struck'}{#key deed}<StrikeArt strike={deed} />{/key}{/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .smoke {
    fill: var(--haze);
    fill-opacity: 0.26;
    stroke: var(--side);
    stroke-width: 0.4;
    stroke-dasharray: 0.2 1.4;
    transform-box: fill-box;
    transform-origin: center;
    animation: billow 450ms ease-out;
  }

  .trail {
    stroke: var(--glare);
    stroke-width: 1;
    stroke-dasharray: 0 2;
    opacity: 0.7;
  }

  .dodge {
    stroke: var(--guard);
    stroke-width: 0.5;
    fill: var(--night);
  }

  @keyframes billow {
    from {
      scale: 0.2;
      opacity: 0;
    }
  }
</style>
