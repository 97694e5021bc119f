<!-- @component Leads to another game in which a person waits for the player, if there is one. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { api } from '../../app/api.ts';
  import { startPoll } from '../../app/poll.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import { hasCompany, isChallenged } from '../seats.ts';

  const SHORTEST_POLL_MS = 30_000;

  const { after, otherwise }: { after: string; otherwise?: Snippet } = $props();
  let next = $state<string>();

  async function findNext() {
    const { games: turns } = await api.listGames({ turn: 'mine' });
    // Against the computer it is always the player's turn, so such a game would never be left.
    const turn = turns.find(
      (game) => game.id !== after && game.status === 'active' && hasCompany(game),
    );
    if (turn) return turn;
    const { games: waiting } = await api.listGames({ status: 'waiting' });
    return waiting.find((game) => isChallenged(game, session.player));
  }

  async function look() {
    if (session.player === null) return;
    // It is only a shortcut, so it stays away if the list cannot be read.
    next = (await findNext().catch(() => undefined))?.id;
  }

  onMount(() => startPoll(look, SHORTEST_POLL_MS).stop);
</script>

{#if next}
  <Button small look="primary" href="/games/{next}"><span>{t('play.nextGame')}</span></Button>
{:else}
  {@render otherwise?.()}
{/if}

<style>
  /* On two lines, so that it leaves a phone's status some room. */
  @media (max-width: 560px) {
    span {
      width: min-content;
      margin: 0 -4px;
      font-size: 0.75rem;
      line-height: 1.1;
      text-align: center;
      white-space: normal;
      overflow-wrap: normal;
    }
  }
</style>
