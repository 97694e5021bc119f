<!-- @component Says so if the player is suspended. Nobody else downloads its words. -->
<script lang="ts">
  import { withWords } from '../../language/load.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { session } from './session.svelte.ts';

  const load = withWords(['hostActs'], () => import('../../screens/host/Suspension.svelte'));
  const suspended = $derived(session.player?.suspended);
</script>

{#if suspended}<Lazy {load} props={{ reason: suspended.reason }} />{/if}
