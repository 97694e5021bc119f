<!-- @component The goose that says whose turn it is, what has just happened, and how it all ended. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isOver } from '../../../shared/api/client/index.ts';
  import type { KindPage } from '../../games/types.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import { announce } from '../../ui/announcer.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Goose from '../../ui/Goose.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import NextGame from '../actions/NextGame.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';
  import { hasCompany, isOut } from '../seats.ts';
  import { endingOf } from '../words/ending.ts';
  import { moodOf, plumageOf, statusInWords, unansweredIn } from '../words/status.ts';
  import type { LiveTableModel } from './table-model.svelte.ts';

  /**
   * How many letters fit in the bubble on a phone. Longer text is smaller, so the board stays put.
   */
  const ROOM = { headline: 22, detail: 60 };

  const { live, table, kind }: { live: LiveGame; table: LiveTableModel; kind: KindPage } = $props();

  const game = $derived(table.game);
  // While events play out, the game's real status would give away how they end.
  const isSettled = $derived(table.pending.length === 0);
  const hasEnded = $derived(isSettled && isOver(game));
  const demand = $derived(isOver(game) || isOut(game) ? null : kind.headline?.(game));
  const mood = $derived(!isSettled ? 'calm' : demand ? 'honking' : moodOf(game));
  const headline = $derived(isSettled ? (demand ?? statusInWords(game)) : t('play.status.watch'));
  const detail = $derived(
    hasEnded
      ? (kind.ending?.(game) ?? endingOf(game, table.shown))
      : table.remark || (demand && unansweredIn(game)) || table.log.at(-1)?.text,
  );
  // With nobody else at the table it is always the player's turn, and others may be waiting.
  const isFreeToGo = $derived(mood === 'asleep' || (game.status === 'active' && !hasCompany(game)));
  let showsLog = $state(false);

  $effect(() => {
    const words = headline;
    untrack(() => isSettled && !hasEnded && announce(words));
  });
</script>

<section class={['status', mood, { ended: hasEnded }]} aria-label={t('play.status.label')}>
  {#key mood}<div class="goose"><Goose {mood} plumage={plumageOf(game)} /></div>{/key}
  <div class="bubble row">
    <div class="words grow">
      <h1 class={{ long: headline.length > ROOM.headline }}>{headline}</h1>
      {#if detail}<p class={{ long: detail.length > ROOM.detail }}>{detail}</p>{/if}
    </div>
    {#if table.log.length > 0}
      <Button
        look="quiet"
        icon="list"
        label={t('play.log.button')}
        onclick={() => (showsLog = true)}
      />
    {/if}
    {#if isFreeToGo}<NextGame {live} />{/if}
  </div>
  {#if hasEnded}
    <div class="onward">
      <Lazy
        load={withWords(['gameDialogs'], () => import('../actions/AfterGame.svelte'))}
        props={{ live, game }}
      />
    </div>
  {/if}
</section>

{#if showsLog}
  <Lazy
    load={withWords(['gameDialogs'], () => import('./Log.svelte'))}
    props={{ lines: table.log, lastLooked: table.lastLooked, onclose: () => (showsLog = false) }}
  />
{/if}

<style>
  .status {
    --size: 52px;
    display: grid;
    grid-template-columns: var(--size) minmax(0, 1fr);
    align-items: center;
    gap: 6px 8px;
  }

  .goose {
    width: var(--size);
    height: var(--size);
  }

  .bubble {
    position: relative;
    /* Or it slips into the goose's column while that is replaced, and WebKit keeps the tall row. */
    grid-area: 1 / 2;
    gap: 0;
    min-height: calc(var(--size) + 8px);
    padding: 0 6px 0 12px;
    border: 1.5px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }

  .bubble::before {
    content: '';
    position: absolute;
    top: 14px;
    left: -6.5px;
    width: 11px;
    height: 11px;
    border: inherit;
    border-width: 0 0 1.5px 1.5px;
    background: inherit;
    rotate: 45deg;
  }

  .honking .bubble,
  .crowned .bubble {
    border-color: var(--beak);
    background: var(--accent-wash);
  }

  .honking .goose {
    animation: hop 350ms ease-out;
  }

  .crowned .goose {
    animation: hop 450ms ease-out 5;
  }

  h1 {
    font-size: 1.05rem;
    line-height: 1.15;
  }

  p {
    font-size: 0.8125rem;
    line-height: 1.15;
  }

  .ended {
    --size: 64px;
  }

  .onward {
    grid-column: 1 / -1;
    min-height: 41px;
  }

  .ended .bubble {
    min-height: 64px;
  }

  .ended h1 {
    font-size: 1.35rem;
  }

  @media (max-width: 480px) {
    .bubble h1.long,
    .bubble:has(:global(a)) h1 {
      font-size: 0.9rem;
    }

    p.long {
      font-size: 0.75rem;
      line-height: 1.05;
    }
  }

  @media (min-width: 701px) and (min-height: 601px) {
    .status {
      --size: 68px;
      column-gap: 14px;
    }

    .ended {
      --size: 116px;
    }

    .ended .goose {
      grid-row: span 2;
    }

    .onward {
      grid-column: 2;
    }

    .bubble {
      padding-left: 18px;
    }

    h1 {
      font-size: 1.35rem;
    }

    p {
      font-size: 1rem;
    }
  }

  /* A phone on its side has width to spare, and no height. */
  @media (min-width: 560px) and (max-height: 500px) {
    .status,
    .ended {
      --size: 36px;
    }

    .ended {
      grid-template-columns: var(--size) minmax(0, 1fr) auto;
    }

    .bubble,
    .ended .bubble {
      min-height: 38px;
    }

    .bubble > :global(.button) {
      min-height: 30px;
    }

    .words {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      column-gap: 10px;
    }

    .ended h1 {
      font-size: 1.05rem;
    }

    .onward {
      grid-column: 3;
    }
  }

  @keyframes hop {
    40% {
      translate: 0 -7px;
      rotate: -7deg;
    }
  }
</style>
