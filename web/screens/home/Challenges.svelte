<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Game } from '../../../shared/api/client/index.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import { blockedChallengers } from '../../app/session/blocks.ts';
  import Answer from '../../play/challenge/Answer.svelte';
  import OpenSeat from '../../play/joining/OpenSeat.svelte';
  import Icon from '../../ui/Icon.svelte';

  const { games, onrefused }: { games: Game[]; onrefused: () => unknown } = $props();

  onDestroy(() => blockedChallengers.clear());
</script>

{#each blockedChallengers as [id, name] (id)}
  <p class="card row" role="status">
    <Icon name="check" />
    <span>
      You have blocked <b><bdi>{name}</bdi></b>. You can undo it under
      <a href="/account">Account</a>.
    </span>
  </p>
{/each}

{#if games.length > 0}
  <section class="stack" aria-label="Challenges">
    <h2>Challenges</h2>
    <ul class="stack">
      {#each games as game (game.id)}
        <li class="card stack">
          <OpenSeat {game} />
          <Answer {game} onaccepted={() => navigate(`/games/${game.id}`)} {onrefused} />
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .stack {
    gap: 8px;
  }

  li {
    padding: 8px var(--gap) var(--gap);
    border-color: var(--beak);
  }
</style>
