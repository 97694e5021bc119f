<script lang="ts">
  import Page from '../../app/Page.svelte';
  import { session } from '../../app/session.svelte.ts';
  import Trouble from '../../app/Trouble.svelte';
  import Loading from '../../ui/Loading.svelte';
  import MyGames from './MyGames.svelte';
  import Welcome from './Welcome.svelte';

  // A newcomer becomes a player a moment before their first game opens, and stays here until then.
  let isEntering = $state(false);
</script>

{#if session.player === null || isEntering}
  <Welcome onenter={() => (isEntering = true)} />
{:else if session.player}
  <MyGames player={session.player} />
{:else if session.error}
  <Trouble error={session.error} />
{:else}
  <Page><Loading /></Page>
{/if}
