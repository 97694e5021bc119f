<!-- @component Leads to another game in which a person waits for the player, if there is one. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { startPoll } from '../../app/poll.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';

  const SHORTEST_POLL_MS = 30_000;

  const { live, otherwise }: { live: LiveGame; otherwise?: Snippet } = $props();
  const next = $derived(live.nextGameId);

  async function look() {
    if (session.player !== null) await live.lookForNextGame();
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
