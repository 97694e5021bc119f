<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Game } from '../../../shared/api/client/index.ts';
  import { message } from '../../../shared/messages/message.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import { blockedChallengers } from '../../app/session/blocks.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import Answer from '../../play/challenge/Answer.svelte';
  import OpenSeat from '../../play/joining/OpenSeat.svelte';
  import { isolated } from '../../play/words/names.ts';
  import Icon from '../../ui/Icon.svelte';

  const { games, onrefused }: { games: Game[]; onrefused: () => unknown } = $props();

  onDestroy(() => blockedChallengers.clear());
</script>

{#each blockedChallengers as [id, name] (id)}
  <p class="card row" role="status">
    <Icon name="check" />
    <span>
      <Rich message={message('home.blocked', { name: isolated(name) })} href="/account" />
    </span>
  </p>
{/each}

{#if games.length > 0}
  <section class="stack" aria-label={t('home.lists.challenges')}>
    <h2>{t('home.lists.challenges')}</h2>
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
