<script lang="ts">
  import { at } from '../../../../shared/engine/core/lists.ts';
  import type { Jump } from '../../../../shared/games/snakes/board/squares.ts';
  import { spineOf, type Point } from './geometry.ts';

  const SKINS = ['#e2674a', '#a57bd4', '#35aaa0', '#e58bb0', '#5f9be0'];
  const GIRTH = 12;

  /** `order` is its place among the board's snakes, so that neighbours differ in colour. */
  const { jump, order }: { jump: Jump; order: number } = $props();
  const spine = $derived(spineOf(jump));
  const head = $derived(at(spine, 0));
  const skin = $derived(SKINS[order % SKINS.length]);

  function headingAt(index: number) {
    const here = at(spine, index);
    const [before, after] = [spine[index - 1] ?? here, spine[index + 1] ?? here];
    return Math.atan2(after.y - before.y, after.x - before.x);
  }

  /** One side of the body, which narrows to the tail. */
  const flank = (side: number) =>
    spine.map(({ x, y }, index) => {
      const reach = side * GIRTH * (1 - (index / (spine.length - 1)) ** 4);
      const heading = headingAt(index);
      return { x: x - reach * Math.sin(heading), y: y + reach * Math.cos(heading) };
    });

  const listed = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(' ');
</script>

<g fill={skin} stroke="var(--outline)" stroke-width="3" stroke-linejoin="round">
  <polygon points={listed([...flank(1), ...flank(-1).reverse()])} />
  <polyline class="spots" points={listed(spine.slice(0, -Math.ceil(spine.length / 6)))} />
  <g transform="translate({head.x} {head.y}) rotate({(headingAt(0) * 180) / Math.PI})">
    <path d="M-22 0h-12l-7-6m7 6-7 6" fill="none" stroke="#d8321c" stroke-linecap="round" />
    <path d="M-24 0c0-12 16-19 28-19 22 0 22 38 0 38-12 0-28-7-28-19z" />
    {#each [-9, 9] as cy (cy)}
      <circle {cy} r="7" fill="var(--feather)" stroke-width="2" />
      <circle {cy} cx="-2" r="3" fill="var(--outline)" stroke="none" />
    {/each}
  </g>
</g>

<style>
  .spots {
    fill: none;
    stroke: var(--feather);
    stroke-width: 7;
    stroke-linecap: round;
    stroke-dasharray: 1 21;
    opacity: 0.75;
  }
</style>
