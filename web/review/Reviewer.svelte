<!-- @component A replay of any kind of game, with its review beside it once that has come. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { recordOf } from '../../shared/engine/record.ts';
  import { percent } from '../../shared/engine/percent.ts';
  import Page from '../app/Page.svelte';
  import { Task } from '../app/task.svelte.ts';
  import { seatName, whose } from '../game/names.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Chart from './Chart.svelte';
  import { downloadRecord } from './download.ts';
  import MoveList from './MoveList.svelte';
  import PlayOn from './PlayOn.svelte';
  import type { Replay } from './replay.svelte.ts';
  import Slider from './Slider.svelte';

  interface Props {
    replay: Replay;
    /** Fills in `replay.reviewed`. */
    review: (replay: Replay, signal: AbortSignal) => Promise<void>;
    /** For a game that has an address. */
    linkTo?: (move: number) => string;
    /** The way out. */
    children: Snippet;
  }

  /** Safari refuses to change the address as often as a dragged slider would. */
  const ADDRESS_DELAY_MS = 350;

  const { replay, review, linkTo, children }: Props = $props();
  const { whole, kind, game, at } = $derived(replay);
  const canBeReviewed = $derived(whole.status === 'finished' && !!whole.rules.advisor);
  const verdict = $derived(replay.replay.verdict);
  const better = $derived(replay.betterThan(at));
  const chances = $derived(replay.reviewed[at - 1]?.chances);
  const players = $derived(game.seats.map((_, seat) => seatName(game, seat)));
  const task = new Task();
  const leaving = new AbortController();
  let dialog = $state<'link' | 'play'>();

  const askForReview = () => task.run(() => review(replay, leaving.signal));
  const onclose = () => (dialog = undefined);

  onMount(() => {
    if (canBeReviewed) void askForReview();
    return () => leaving.abort();
  });

  $effect(() => {
    const url = linkTo?.(at);
    const timer = setTimeout(() => url && history.replaceState(null, '', url), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<Page title="Review · {players.join(', ')}" layout="table">
  {#snippet bar()}
    <h1 class="grow one-line">Review</h1>
    <label class="row soft">
      As seen by
      <select bind:value={replay.viewer}>
        {#each players as name, seat (seat)}<option value={seat}>{name}</option>{/each}
        <option value={null}>A spectator</option>
      </select>
    </label>
  {/snippet}

  <section class="story" aria-label="This move" aria-live="polite" aria-atomic="true">
    <p><b>{replay.stories[at]}</b></p>
    <p class="soft">
      {#if better}Better: {better}.{:else if verdict?.loss === 0}No move was clearly better.{/if}
      {#if chances}
        {const seat = $derived(game.you ?? 0)}
        {whose(game, seat)} chance to win: {percent(chances[seat] ?? 0)}.
      {/if}
    </p>
  </section>
  <div class="board">
    {#key `${replay.viewer} ${replay.jumps}`}<kind.Board table={replay} />{/key}
  </div>
  <Slider {replay} />

  <div class="below">
    <div class="stack">
      {#if task.failure}
        <Notice text="The moves could not be judged. {task.failure}">
          <Button small onclick={askForReview}>Try again</Button>
        </Notice>
      {:else if canBeReviewed}
        <Chart {replay} {players} />
      {/if}
      <div class="row wrap">
        <Button small look="primary" onclick={() => (dialog = 'play')}>Play on from here</Button>
        {#if linkTo}
          <Button small onclick={() => (dialog = 'link')}>Link to this move</Button>
          <Button small onclick={() => downloadRecord(recordOf(whole), whole.id)}>Download</Button>
        {/if}
        {@render children()}
      </div>
    </div>
    <MoveList {replay} />
  </div>
</Page>

{#if dialog === 'play'}
  <Dialog title="Play on from move {at}" {onclose}>
    <PlayOn record={whole} move={at} seat={replay.viewer} />
  </Dialog>
{:else if dialog === 'link' && linkTo}
  <Dialog title="Link to move {at}" {onclose}>
    <p>It opens for anyone who may see this game.</p>
    <ShareLink url={linkTo(at)} label="Link to this move" text="Look at move {at} of this game." />
  </Dialog>
{/if}

<style>
  h1 {
    padding-left: 4px;
    font-size: 1.15rem;
  }

  label {
    white-space: nowrap;
  }

  select {
    max-width: 34vw;
    height: 36px;
    padding: 0 6px;
    color: var(--ink);
  }

  /* Of one height, so that the slider stays under the finger. */
  .story {
    display: grid;
    align-content: center;
    height: 62px;
    padding: 0 12px;
    overflow: hidden;
    border: 1.5px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    line-height: 1.2;
  }

  .story p {
    max-height: 2.4em;
    overflow: hidden;
  }

  .board {
    height: clamp(440px, 100dvh - 400px, 560px);
    container-type: size;
  }

  .below {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 16px 24px;
  }

  /* All of it fits a laptop's window, with the buttons on one line. */
  @media (min-width: 960px) {
    .board {
      height: clamp(380px, 100dvh - 400px, 560px);
    }

    .below {
      grid-template-columns: 2fr 1fr;
    }
  }

  @media (max-width: 600px) {
    .story {
      font-size: 0.875rem;
    }

    .story .soft {
      font-size: 0.8125rem;
    }
  }
</style>
