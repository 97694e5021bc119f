<script lang="ts">
  import { startPoll } from '../../app/poll.ts';
  import Page from '../../app/Page.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Loading from '../../ui/Loading.svelte';
  import DeviceHome from '../device/DeviceHome.svelte';
  import MyGames from './MyGames.svelte';
  import Welcome from './Welcome.svelte';

  const SHORTEST_POLL_MS = 5000;

  const isOutOfReach = $derived(!!session.error);

  // A server that comes back tells the browser nothing.
  $effect(() =>
    isOutOfReach ? startPoll(() => session.load(), SHORTEST_POLL_MS).stop : undefined,
  );
</script>

{#if session.asksName}
  <Welcome />
{:else if session.player}
  <MyGames player={session.player} />
{:else if session.error}
  <DeviceHome error={session.error} />
{:else}
  <Page>
    <Loading />
    <div><Button href="/offline">{t('local.title')}</Button></div>
  </Page>
{/if}

<style>
  /* On a weak signal, the requests take ten seconds to fail. */
  div {
    margin: 0 auto auto;
    animation: appear 0s 3s backwards;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
