<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '../../../language/t.ts';
  import { hintOn } from '../../../play/advice/hint.svelte.ts';
  import { actor } from '../../../play/words/names.ts';
  import Button from '../../../ui/Button.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import type { TableModel } from '../../types.ts';
  import Actions from './Actions.svelte';
  import { ShotPicker } from './shot-picker.svelte.ts';
  import ShotYard from './ShotYard.svelte';
  import Tally from './Tally.svelte';
  import { yardNow } from './yard-now.ts';

  const AFTER_RAID_MS = 700;

  interface Props {
    table: TableModel<'lawns'>;
    /** Another way to choose shots than one by one, and its controls. */
    picker?: ShotPicker;
    aiming?: Snippet<[toboard: () => void]>;
  }

  const { table, picker: given, aiming }: Props = $props();
  const picker = untrack(() => given ?? new ShotPicker(table));

  const game = $derived(table.game);
  const own = $derived(yardNow(table, game.you ?? 0));
  const target = $derived(picker.target);
  const { width, height, lawns } = untrack(() => target.variant);
  const titleOf = (seat: number) => t('lawns.yard', actor(game, seat));

  const firstNew = untrack(() => table.shown.length);
  const latest = $derived(table.shown.slice(firstNew).at(-1));
  const isPlaying = $derived(
    game.you !== null &&
      target.eaten.length < lawns.length &&
      (game.view.phase === 'shooting' || table.pending.length > 0),
  );
  const isPlanning = $derived(isPlaying && picker.sketch !== null);

  /** On a phone, the player's own yard comes forward while a run of shots is eating it. */
  let isRaided = $state(false);
  let swapped = $state(false);
  const ownIsLarge = $derived(!isPlanning && (swapped || isRaided));
  let targetYard: ShotYard;

  const hint = $derived(hintOn(table));
  let heat = $state.raw<(cell: number) => string | undefined>();

  $effect(() => {
    const isOn = latest?.type === 'shot' && latest.seat !== own.seat && table.pending.length > 0;
    const isNarrow = matchMedia('(max-width: 560px)').matches;
    const timer = setTimeout(() => (isRaided = isOn && isNarrow), isOn ? 0 : AFTER_RAID_MS);
    return () => clearTimeout(timer);
  });

  function toBoard() {
    swapped = isRaided = false;
    targetYard.focus();
  }
</script>

<div
  class={['firing', { swapped: ownIsLarge, planning: isPlanning, over: !isPlaying }]}
  style:--flatness={Math.min((height + 0.9) / (width + 0.9), 1)}
>
  <div class="target tally"><Tally title={titleOf(target.seat)} yard={target} /></div>
  <div class="target ground" role="presentation" onclick={() => (swapped = false)}>
    <ShotYard
      bind:this={targetYard}
      yard={target}
      label={titleOf(target.seat)}
      small={ownIsLarge}
      {latest}
      aims={picker.aims}
      planned={picker.planned}
      onchoose={isPlaying ? (ownIsLarge ? toBoard : picker.choose) : undefined}
      advise={hint && heat}
    >
      {#snippet advice()}
        {#if hint}
          <Lazy
            load={() => import('../advice/HeatMap.svelte')}
            props={{ hint, marks: target.marks, onwords: (words: typeof heat) => (heat = words) }}
          />
        {/if}
      {/snippet}
    </ShotYard>
  </div>
  {#if isPlaying}<div class="actions">
      <Actions {table} {picker} {aiming} toboard={toBoard} />
    </div>{/if}
  <div class="own tally"><Tally title={titleOf(own.seat)} yard={own} /></div>
  <div class="own ground" role="presentation" onclick={() => (swapped = true)}>
    <ShotYard yard={own} label={titleOf(own.seat)} small={!ownIsLarge} {latest} />
  </div>
  <div class="swap">
    <Button
      small
      look="quiet"
      icon="swap"
      label={t('lawns.firing.swap')}
      onclick={() => (swapped = !swapped)}
    />
  </div>
  <ol class="recent soft" aria-label={t('lawns.firing.latest')}>
    {#each table.log.slice(-5).reverse() as { number, text } (number)}
      <li>{text}</li>
    {/each}
  </ol>
</div>

<style>
  .firing {
    --large: min(100cqw, (100cqh - 176px) / var(--flatness));
    --small: min(100cqh - var(--large) * var(--flatness) - 30px, 100cqw - 190px, 260px);
    display: grid;
    grid-template:
      'large-tally large-tally' minmax(24px, auto)
      'large large' calc(var(--large) * var(--flatness) + 6px)
      'small small-tally' auto
      'small actions' 1fr / var(--small) minmax(0, 1fr);
    column-gap: 10px;
  }

  .target.ground,
  .swapped .own.ground {
    grid-area: large;
    justify-self: center;
    width: var(--large);
  }

  .own.ground,
  .swapped .target.ground {
    grid-area: small;
    width: var(--small);
  }

  .tally {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 8px;
    min-width: 0;
  }

  .target.tally,
  .swapped .own.tally {
    grid-area: large-tally;
    flex-wrap: nowrap;
    justify-self: center;
    width: clamp(var(--large), 320px, 100cqw);
    padding: 0 2px;
  }

  .own.tally,
  .swapped .target.tally {
    grid-area: small-tally;
    flex-wrap: wrap;
    justify-self: stretch;
    width: auto;
  }

  .swap {
    grid-area: small-tally;
    place-self: start end;
    height: 0;
  }

  .swap :global(.button) {
    width: 30px;
    min-height: 24px;
  }

  .actions {
    display: grid;
    grid-area: actions;
    align-content: end;
    gap: 6px;
    padding-bottom: 3px;
  }

  .recent {
    display: none;
  }

  /* A line that does not fit wraps out of sight, whole. */
  li {
    width: 100%;
  }

  @container not ((min-width: 540px) and (min-aspect-ratio: 6/5)) {
    .own.tally :global(h2),
    .swapped .target.tally :global(h2) {
      flex-basis: 100%;
      padding-right: 30px;
    }

    .swapped .own.tally :global(h2) {
      flex-basis: auto;
      padding: 0;
    }

    .planning :is(.own, .swap) {
      display: none;
    }

    .planning .actions {
      grid-column: 1 / -1;
    }

    .over .recent {
      display: flex;
      flex-flow: column wrap;
      grid-area: actions;
      max-height: 6em;
      margin-top: 8px;
      overflow: hidden;
      font-size: 0.8125rem;
      line-height: 1.5;
    }
  }

  @container (min-width: 540px) and (min-aspect-ratio: 6/5) {
    .firing {
      /* In a low window, scrolling is better than cells too small for a finger. */
      --large: min(max(100cqh - 30px, 260px), 96cqw - 320px);
      --small: clamp(110px, 100cqh - 190px, 320px);
      grid-template:
        'large-tally small-tally' 30px
        'large small' auto
        'large actions' auto
        'large recent' minmax(0, 1fr) / var(--large) 320px;
      justify-content: center;
      column-gap: 4cqw;
      height: calc(var(--large) + 30px);
    }

    /* Over a narrow yard it may lean into the gap, but no further. */
    .target.tally,
    .swapped .own.tally {
      justify-self: start;
      width: clamp(100%, 280px, 100% + 2.5cqw);
    }

    .own.tally,
    .swapped .target.tally {
      padding-right: 32px;
    }

    .actions {
      padding-top: 12px;
    }

    .recent {
      display: flex;
      flex-flow: column wrap;
      grid-area: recent;
      margin-top: 12px;
      overflow: hidden;
    }
  }

  /* A phone on its side: the large yard takes the whole height, and its tally stands beside it. */
  @container (min-width: 540px) and (max-height: 320px) {
    .firing {
      --large: min(max(100cqh, 200px), 96cqw - 320px);
      --small: clamp(90px, 100cqh - 116px, 170px);
      grid-template:
        'large large-tally large-tally' 26px
        'large small small-tally' auto
        'large small actions' minmax(0, 1fr) / var(--large) var(--small) minmax(170px, 230px);
      column-gap: 12px;
      height: var(--large);
    }

    .target.tally,
    .swapped .own.tally {
      width: 100%;
      border-bottom: 1px solid var(--line);

      &::before {
        content: '←' / '';
      }
    }

    .own.ground,
    .swapped .target.ground {
      margin-top: 6px;
    }

    .own.tally,
    .swapped .target.tally,
    .swap {
      margin-top: 6px;
    }

    .planning :is(.own, .swap),
    .recent {
      display: none;
    }

    .planning .actions {
      grid-column: 2 / -1;
    }
  }
</style>
