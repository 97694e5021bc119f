<!-- @component Each seat's share of the chance to win, move by move, stacked from the viewer's up. -->
<script lang="ts">
  import { sum } from '../../../shared/engine/analysis/statistics.ts';
  import { percent } from '../../language/numbers.ts';
  import { t } from '../../language/t.ts';
  import { PLUMAGES } from '../../ui/plumages.ts';
  import type { Replay } from './replay.svelte.ts';

  const { replay, players }: { replay: Replay; players: string[] } = $props();
  const { at, last, reviewed } = $derived(replay);
  const order = $derived(
    players.map((_, index) => (index + (replay.viewer ?? 0)) % players.length),
  );
  const across = (move: number) => (100 * move) / Math.max(1, last);
  const colourOf = (seat: number) => (seat === order[0] ? 'var(--grass)' : PLUMAGES[seat]?.colour);

  /** The area under the chances of the first `count` seats together. */
  function area(count: number) {
    const heights = reviewed.map(({ chances }) =>
      Math.min(1, sum(order.slice(0, count).map((seat) => chances[seat] ?? 0))),
    );
    const points = [heights[0] ?? 0, ...heights].map(
      (height, move) => `${across(move)} ${100 - 100 * height}`,
    );
    return `M0 100L${points.join('L')}V100z`;
  }

  function goToPointer({ buttons, clientX, currentTarget }: PointerEvent) {
    if (buttons !== 1 || !(currentTarget instanceof Element)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    replay.goTo(Math.round(((clientX - left) / width) * last));
  }
</script>

<figure>
  <svg
    viewBox="0 0 100 100"
    preserveAspectRatio="none"
    role="img"
    aria-label={t('review.chart.label')}
    onpointerdown={goToPointer}
    onpointermove={goToPointer}
  >
    {#each order.toReversed() as seat, index (seat)}
      <path d={area(order.length - index)} style:fill={colourOf(seat)} />
    {/each}
    <path class="half" d="M0 50h100" />
    <path class="now" d="M{across(at)} 0v100" />
  </svg>
  <figcaption class="row wrap soft">
    {#if reviewed.length < last}
      {t('review.chart.working')}
    {:else}
      {t('review.chart.legend')}
      {#each order as seat (seat)}
        {const chance = $derived(reviewed[at - 1]?.chances[seat])}
        <span>
          <i style:background={colourOf(seat)}></i>
          {players[seat]}
          {#if chance !== undefined}<b>{percent(chance)}</b>{/if}
        </span>
      {/each}
    {/if}
  </figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    height: 104px;
    border: 1.5px solid var(--line);
    border-radius: 10px;
    background: var(--sunken);
    cursor: pointer;
    touch-action: pan-y;
  }

  path {
    stroke: var(--outline);
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .half {
    stroke-dasharray: 3 4;
    opacity: 0.5;
  }

  .now {
    stroke: var(--beak-edge);
    stroke-width: 3;
  }

  figcaption {
    gap: 0 12px;
    margin-top: 4px;
  }

  i {
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    border: 1px solid var(--outline);
    border-radius: 3px;
  }
</style>
