<!-- @component A line through some points, against a few labelled levels. -->
<script lang="ts">
  import { decimal } from '../../language/numbers.ts';
  import { layOutChart } from './chart-layout.ts';

  /** More dots than this would run into each other on a phone. */
  const MOST_DOTS = 26;

  interface Props {
    /** From left to right. `words` are what a screen reader says. */
    points: { along: number; value: number; day: string; words: string }[];
    levels: Record<string, number>;
    levelsLabel: string;
    nameOf: (level: string) => string;
    /** The decimal places of the levels' values. */
    places?: number;
    caption?: string;
  }

  const { points: given, levels, levelsLabel, nameOf, places, caption }: Props = $props();
  const { points, lines } = $derived(layOutChart(given, levels));
  const [firstDay, lastDay] = $derived([given[0]?.day, given.at(-1)?.day]);
</script>

<figure>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each lines as { level, y, labelY } (level)}
        <path class="level" d="M0 {y}H94L100 {labelY}" />
      {/each}
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
    </svg>
    <ol class={{ crowded: points.length > MOST_DOTS }}>
      {#each points as { along, x, y, words } (along)}
        <li style:left="{x}%" style:top="{y}%" title={words}>
          <span class="unseen">{words}</span>
        </li>
      {/each}
    </ol>
  </div>
  <ul class="soft" aria-label={levelsLabel}>
    {#each lines as { level, value, labelY }, at (level)}
      <!-- In the flow, so that the longest label sets the column's width. -->
      <li style:top="calc({labelY}% - {at + 0.5} * 1.2em)">
        {nameOf(level)} <b>{places ? decimal(value, places) : Math.round(value)}</b>
      </li>
    {/each}
  </ul>
  {#if firstDay !== lastDay}
    <p class="days row soft" aria-hidden="true"><span>{firstDay}</span><span>{lastDay}</span></p>
  {/if}
  {#if caption}<figcaption>{caption}</figcaption>{/if}
</figure>

<style>
  figure {
    display: grid;
    grid-template: 170px / minmax(0, 1fr) auto;
    gap: 4px;
  }

  .plot {
    position: relative;
    border-radius: 10px;
    background: var(--sunken);
  }

  svg {
    display: block;
    height: 100%;
    fill: none;
  }

  svg > * {
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .level {
    stroke: var(--soft-ink);
    stroke-dasharray: 3 4;
  }

  polyline {
    stroke: var(--link);
    stroke-width: 2.5;
  }

  ol li {
    position: absolute;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--link);
    translate: -50% -50%;
  }

  .crowded li:not(:last-child) {
    background: none;
  }

  ol li:last-child {
    width: 13px;
    height: 13px;
    border: 2px solid var(--outline);
    background: var(--beak);
  }

  ul li {
    position: relative;
    line-height: 1.2;
    white-space: nowrap;
  }

  .days {
    justify-content: space-between;
  }

  figcaption {
    grid-column: 1 / -1;
    font-weight: 600;
  }
</style>
