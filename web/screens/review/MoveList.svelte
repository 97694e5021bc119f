<!-- @component Every move of a replay, beside the better one if there was one. -->
<script lang="ts">
  import { t } from '../../language/t.ts';
  import type { Replay } from './replay.svelte.ts';

  const { replay }: { replay: Replay } = $props();
  let list: HTMLElement;

  // Not `scrollIntoView`, which would take the board off a phone's screen.
  $effect(() => {
    const line = list.children[replay.at];
    if (!(line instanceof HTMLElement)) return;
    if (list.contains(document.activeElement)) line.querySelector('button')?.focus();
    else list.scrollTop = line.offsetTop - (list.clientHeight - line.clientHeight) / 2;
  });
</script>

<ol bind:this={list} aria-label={t('review.moves.label')}>
  {#each replay.stories as { text, after }, move (move)}
    {const better = $derived(replay.betterThan(move))}
    {const isNow = $derived(move === replay.at)}
    <li>
      <button
        class="row"
        aria-current={isNow}
        tabindex={isNow ? 0 : -1}
        onclick={() => replay.goTo(move)}
      >
        <span class="number soft">{move || ''}</span>
        <span class="grow">{text}</span>
        {#if better}<span class="better soft">
            {t('review.moves.better', { move: better })}
          </span>{/if}
      </button>
      {#if after}<p class="soft">{after}</p>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    height: 184px;
    overflow-y: auto;
    border: 1.5px solid var(--line);
    border-radius: 10px;
    background: var(--card);
  }

  button {
    width: 100%;
    min-height: 30px;
    padding: 2px 10px 2px 4px;
    border: 0;
    background: none;
    font-size: 0.875rem;
    text-align: start;
    outline-offset: -3px;
    cursor: pointer;
  }

  [aria-current='true'] {
    background: var(--accent-wash);
    font-weight: 700;
  }

  .number {
    flex: none;
    min-width: 2.2em;
    text-align: end;
  }

  p {
    padding: 4px 10px;
    border-top: 1px solid var(--line);
    font-size: 0.875rem;
  }

  .better {
    max-width: 45%;
  }
</style>
