<!-- @component The map: its drawing, the grid that takes choices, and the box in which it pans. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Game } from '../../../../shared/api/client/index.ts';
  import { at } from '../../../../shared/engine/core/lists.ts';
  import { reachOf } from '../../../../shared/games/mechs/board.ts';
  import { fieldOf } from '../../../../shared/games/mechs/map/field.ts';
  import { pathTo } from '../../../../shared/games/mechs/map/reach.ts';
  import { columnOf, rowOf, type Tile } from '../../../../shared/games/mechs/map/tile.ts';
  import Grid, { type Input } from '../../../ui/Grid.svelte';
  import { t } from '../../../language/t.ts';
  import { prefersReducedMotion } from '../../../ui/reduced-motion.ts';
  import type { MechPicker } from '../mech-picker.svelte.ts';
  import type { Replay } from '../replay.svelte.ts';
  import { tileInWords } from '../words.ts';
  import Coordinates from './Coordinates.svelte';
  import { lineThrough, squareAround, UNIT } from './geometry.ts';
  import { pannable } from './pan.ts';
  import Scene from './Scene.svelte';
  import StrikeLabel from './StrikeLabel.svelte';

  interface Props {
    game: Game<'mechs'>;
    replay: Replay;
    picker: MechPicker;
    onkey: (key: string) => boolean;
    /** The keyboard has chosen a tile, and a style is still to be chosen. */
    onaim: () => void;
  }

  /** How near the edge of the box a tile may be and still count as in view, in tiles. */
  const MARGIN = 2.5;

  const { game, replay, picker, onkey, onaim }: Props = $props();
  const field = $derived(fieldOf(game.options.map));
  const { view } = $derived(replay);
  const { mech, action, lit, aim } = $derived(picker);
  const deed = $derived(picker.isEngaged && replay.isPresent ? undefined : replay.deed);
  const deedTile = $derived(deed?.type === 'moved' ? deed.path.at(-1) : deed?.at);
  /** A watcher follows what happens, and a player the mech that they are steering. */
  const followed = $derived(mech?.tile ?? deedTile);
  /** A new turn, or rotating the phone, scrolls back to the followed mech. */
  const turn = $derived(view.turn);
  let width = $state(0);
  let box: HTMLElement;
  let grid: Grid;

  export const focus = (tile: Tile) => grid.focus(field.tiles.indexOf(tile));

  export function bringIntoView(tile: Tile, isSmooth = !prefersReducedMotion()) {
    const size = (box.firstElementChild?.clientWidth ?? 0) / field.width;
    const left = (columnOf(tile) + 0.5) * size - box.clientWidth / 2;
    const top = (rowOf(tile) + 0.5) * size - box.clientHeight / 2;
    const isInView =
      Math.abs(left - box.scrollLeft) < box.clientWidth / 2 - MARGIN * size &&
      Math.abs(top - box.scrollTop) < box.clientHeight / 2 - MARGIN * size;
    if (!isInView) box.scrollTo({ left, top, behavior: isSmooth ? 'smooth' : 'instant' });
  }

  onMount(() => {
    const first = followed ?? view.mechs.find(({ seat }) => seat === (game.you ?? 0))?.tile;
    if (first) bringIntoView(first, false);
  });

  $effect(() => {
    const [tile] = [followed, turn, width];
    if (tile) untrack(() => bringIntoView(tile));
  });

  /** The grid's cursor starts in a corner, and a keyboard is better off starting at its mech. */
  function onfocusin({ target, relatedTarget }: FocusEvent) {
    const isFromOutside = !(relatedTarget instanceof Node && box.contains(relatedTarget));
    const corner = box.querySelector('[role=gridcell]');
    if (mech && isFromOutside && target === corner && corner?.matches(':focus-visible')) {
      focus(mech.tile);
    }
  }

  function describe(cell: number) {
    const tile = at(field.tiles, cell);
    const words = tileInWords(tile, view, game);
    if (!action || action === 'counter' || !lit.includes(tile)) return words;
    return `${words}, ${t(`mechs.actions.${action}.offer`)}`;
  }

  function onchoose(cell: number, input: Input) {
    const tile = at(field.tiles, cell);
    picker.choose(tile, input);
    if (input === 'keyboard' && picker.aim === tile && picker.choices.length > 1) onaim();
  }
</script>

<svelte:window bind:innerWidth={width} />

<div class="box" bind:this={box} {onfocusin} {@attach pannable}>
  <div class="map" style:--columns={field.width} style:--rows={field.height}>
    <Scene {view} {deed} fullHitPoints={game.options.hitPoints} selected={mech?.id}>
      {#if mech && action}
        <g class="lights side-{mech.seat} {action}">
          <path class="lit" d={lit.map((tile) => squareAround(tile, UNIT - 1.4)).join('')} />
          {#if aim}
            <path class="aim" d={squareAround(aim, (action === 'smoke' ? 3 : 1) * UNIT - 1)} />
            {#if action === 'move'}
              <path class="way" d={lineThrough(pathTo(reachOf(field, view, mech), aim))} />
            {/if}
          {/if}
        </g>
      {/if}
    </Scene>
    <Grid
      bind:this={grid}
      label={t('mechs.map.label')}
      rows={field.height}
      columns={field.width}
      {describe}
      onchoose={mech && onchoose}
      {onkey}
    />
    <Coordinates columns={field.width} rows={field.height} />
    {#if deed?.type === 'struck'}
      {#key deed.number}<StrikeLabel strike={deed} />{/key}
    {/if}
  </div>
</div>

<style>
  .box {
    display: flex;
    height: 100%;
    overflow: auto;
    border-radius: 8px;
    scroll-padding: 64px;
    scrollbar-width: thin;
    scrollbar-color: var(--wall) var(--night);
  }

  .map {
    --tile: max(32px, min(100cqw / var(--columns), 100cqh / var(--rows)) - 0.1px);
    position: relative;
    flex: none;
    width: calc(var(--tile) * var(--columns));
    height: calc(var(--tile) * var(--rows));
    margin: auto;
  }

  .lights {
    color: var(--side);
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .strike {
    color: var(--spark);
  }

  .smoke {
    color: var(--haze);
  }

  .dodge {
    color: var(--guard);
  }

  .lit,
  .aim {
    fill: currentColor;
    fill-opacity: 0.14;
    stroke-width: 0.25;
    stroke-opacity: 0.75;
  }

  .aim,
  .way {
    stroke-width: 0.8;
    stroke-opacity: 1;
  }

  .way {
    fill: none;
  }
</style>
