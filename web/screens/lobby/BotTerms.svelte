<!-- @component What the lobby says that a bot accepts, for someone who is about to challenge it. -->
<script lang="ts">
  import { api } from '../../app/api.ts';
  import { termsOf } from './bot-terms.ts';

  const { id }: { id: string } = $props();
  // The bot can be challenged without its terms, so a failure to read them is not shown.
  const lobby = api.request('GET /lobby', {}).catch(() => null);
</script>

{#await lobby then read}
  {const bot = $derived(read?.bots.find((bot) => bot.id === id))}
  {#if bot}{termsOf(bot)}{/if}
{/await}
