<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import { prefersReducedMotion } from '../../ui/reduced-motion.ts';
  import type { TableModel } from '../types.ts';
  import { CELL, PEN_HEIGHT, WIDTH } from './drawing/geometry.ts';
  import Meadow from './drawing/Meadow.svelte';
  import Piece from './drawing/Piece.svelte';
  import HouseRules from './HouseRules.svelte';
  import { isStep, squaresBefore } from './piece-path.ts';
  import Runners from './Runners.svelte';
  import Throwing from './Throwing.svelte';

  const { table }: { table: TableModel<'snakes'> } = $props();

  const game = $derived(table.game);
  const squares = $derived(squaresBefore(table.pending, game.view.squares));
  const firstNew = untrack(() => table.shown.length);
  const newSteps = $derived(table.shown.slice(firstNew).filter(isStep));
  const isSettled = $derived(table.pending.length === 0);
  const next = $derived(isSettled ? game.waitingFor[0] : newSteps.at(-1)?.seat);
  /** With reduced motion a whole round is shown at once, and the others' throws would hide it. */
  const keepsOwnThrow = $derived(
    prefersReducedMotion() &&
      !table.replay &&
      game.you !== null &&
      game.yourSeats.length < game.seats.length,
  );
  let showsHouseRules = $state(false);
</script>

<div class={['race', { still: keepsOwnThrow }]}>
  <div class="throw"><Throwing {table} {firstNew} {keepsOwnThrow} /></div>
  <div class="field">
    <svg
      viewBox="-4 -4 {WIDTH + 8} {WIDTH + PEN_HEIGHT + 8}"
      style:aspect-ratio="{WIDTH + 8} / {WIDTH + PEN_HEIGHT + 8}"
      role="img"
      aria-label={t('snakes.board.label')}
    >
      <rect y={WIDTH - 20} width={game.seats.length * CELL} height={PEN_HEIGHT + 20} rx="20" />
      <text x="16" y={WIDTH + 66} class={{ hidden: squares.slice(0, 2).includes(0) }}>
        {t('snakes.board.start')}
      </text>
      <Meadow board={game.options.board} />
      {#each game.seats as { left }, seat (seat)}
        {const step = $derived(newSteps.findLast((one) => one.seat === seat))}
        <Piece {seat} {squares} {step} isNext={seat === next} hasLeft={left} />
      {/each}
    </svg>
    <div class="house-rules">
      <Button small look="quiet" onclick={() => (showsHouseRules = true)}>
        {t('snakes.houseRules.title')}
      </Button>
    </div>
  </div>
  <div class="runners"><Runners {game} {squares} {next} /></div>
  <ol class="recent soft" aria-label={t('snakes.board.latest')}>
    {#each table.log.slice(-8).reverse() as { number, text } (number)}<li>{text}</li>{/each}
  </ol>
</div>

{#if showsHouseRules}
  <HouseRules options={game.options} onclose={() => (showsHouseRules = false)} />
{/if}

<style>
  .race {
    --board: min(100cqw, (100cqh - 126px) / 1.11);
    display: grid;
    grid-template: 'field' 'runners' 'throw' / minmax(0, 1fr);
    gap: 7px;
    width: clamp(var(--board), 360px, 100cqw);
    margin: auto;
  }

  .still {
    --board: min(100cqw, (100cqh - 162px) / 1.11);
  }

  .field {
    position: relative;
    grid-area: field;
    justify-self: center;
    width: var(--board);
  }

  svg {
    display: block;
    width: 100%;
    height: auto;
    overflow: visible;
  }

  rect {
    fill: var(--ground);
  }

  text {
    fill: var(--ink);
    font: 700 36px var(--display);
  }

  .hidden {
    display: none;
  }

  .house-rules {
    position: absolute;
    inset: 91% 0 0 auto;
    display: flex;
    align-items: center;
  }

  .house-rules :global(.button) {
    min-height: 28px;
    padding: 0 6px;
    color: var(--link);
    font-size: min(0.875rem, var(--board) / 20);
    text-decoration: underline;
  }

  .runners {
    grid-area: runners;
  }

  .throw {
    grid-area: throw;
  }

  .recent {
    display: none;
  }

  @container (min-width: 540px) and (min-aspect-ratio: 6/5) {
    .race {
      /* In a low window the container runs on below the screen, under the bar and the goose. */
      --board: min(min(100cqh, 100dvh - 116px) / 1.11, 96cqw - 330px);
      grid-template:
        'field throw' auto
        'field runners' auto
        'field recent' minmax(0, 1fr) / var(--board) 330px;
      justify-content: center;
      gap: var(--gap) 4cqw;
      width: auto;
      height: max(var(--board) * 1.11, 220px);
    }

    .recent {
      display: flex;
      flex-flow: column wrap;
      grid-area: recent;
      overflow: hidden;
    }

    /* A line that does not fit wraps out of sight, whole. */
    li {
      width: 100%;
    }
  }
</style>
