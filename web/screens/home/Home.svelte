<script lang="ts">
  import Page from '../../app/Page.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import ErrorScreen from '../../app/ErrorScreen.svelte';
  import Loading from '../../ui/Loading.svelte';
  import MyGames from './MyGames.svelte';
  import Welcome from './Welcome.svelte';
</script>

{#if session.asksName}
  <Welcome />
{:else if session.player}
  <MyGames player={session.player} />
{:else if session.error}
  <ErrorScreen error={session.error} />
{:else}
  <Page><Loading /></Page>
{/if}
