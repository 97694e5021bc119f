<script lang="ts">
  import Page from '../../app/Page.svelte';
  import { session } from '../../app/session.svelte.ts';
  import Trouble from '../../app/Trouble.svelte';
  import Loading from '../../ui/Loading.svelte';
  import MyGames from './MyGames.svelte';
  import Welcome from './Welcome.svelte';
</script>

{#if session.asksName}
  <Welcome />
{:else if session.player}
  <MyGames player={session.player} />
{:else if session.error}
  <Trouble error={session.error} />
{:else}
  <Page><Loading /></Page>
{/if}
