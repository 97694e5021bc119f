<script lang="ts">
  import type { GameSummary } from '../../../shared/api/client/index.ts';
  import { timeOf } from '../../game/clocks.ts';
  import { opponentsOf, titleOf } from '../../game/names.ts';
  import { moodOf, plumageOf, standingOf } from '../../game/standing.ts';
  import { kindNamed } from '../../games/kinds.ts';
  import Goose from '../../ui/Goose.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';

  const { title, games }: { title: string; games: GameSummary[] } = $props();
</script>

{#if games.length > 0}
  <section aria-label={title}>
    <h2>{title}</h2>
    <ul>
      {#each games as game (game.id)}
        {const time = $derived(timeOf(game, now.ms))}
        <li>
          <a class="card row {moodOf(game)}" href="/games/{game.id}">
            <span class="goose"><Goose mood={moodOf(game)} plumage={plumageOf(game)} /></span>
            <span class="grow">
              <b class="one-line">{opponentsOf(game)}</b>
              <span class="soft">
                {titleOf(game, kindNamed(game.kind))} · {standingOf(game)}
              </span>
            </span>
            <span class="when row soft">
              {#if time}
                <Icon name="clock" />{time}
              {:else}
                {timeAgo(game.movedAt, now.ms)}
              {/if}
            </span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  li {
    margin-top: 8px;
  }

  a {
    gap: var(--gap);
    padding: 8px var(--gap);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--soft-ink);
  }

  .honking {
    border-color: var(--beak);
    background: var(--accent-wash);
  }

  .goose {
    width: 42px;
  }

  .grow > * {
    display: block;
    line-height: 1.3;
  }

  .when {
    gap: 4px;
    font-size: 0.8125rem;
  }
</style>
