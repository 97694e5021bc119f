<!-- @component How a game differs from the usual one of its kind, if it does. -->
<script lang="ts">
  import type { Game } from '../../shared/api/client/index.ts';
  import { kindNamed } from '../games/kinds.ts';
  import Lazy from '../ui/Lazy.svelte';

  const { game }: { game: Pick<Game, 'kind' | 'options'> } = $props();
  const load = $derived(kindNamed(game.kind)?.houseRules?.(game.options));
</script>

{#if load}<Lazy {load} props={{ options: game.options }} />{/if}
