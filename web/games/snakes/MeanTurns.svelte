<script lang="ts">
  import { message } from '../../../shared/messages/message.ts';
  import { decimal } from '../../language/numbers.ts';
  import Rich from '../../language/Rich.svelte';

  const { turns }: { turns: number } = $props();
</script>

<p><Rich message={message('snakes.houseRules.meanTurns', { turns: decimal(turns, 1) })} /></p>
