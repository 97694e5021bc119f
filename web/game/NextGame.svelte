<!-- @component Leads to another game that waits for the player, if there is one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../app/api.ts';
  import { session } from '../app/session.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { waitsForMe } from './standing.ts';

  const { after }: { after: string } = $props();
  let next = $state<string>();

  onMount(async () => {
    if (session.player === null) return;
    // It is only a shortcut, so it stays away if the list cannot be read.
    const list = await api.listGames({ turn: 'mine' }).catch(() => null);
    next = list?.games.find((game) => game.id !== after && waitsForMe(game))?.id;
  });
</script>

{#if next}
  <Button small look="primary" href="/games/{next}"><span>Next game</span></Button>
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
