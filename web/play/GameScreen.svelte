<!-- @component A game of any kind: reads it, offers a seat if one is free, and loads its board. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { api } from '../app/api.ts';
  import Page from '../app/Page.svelte';
  import { dropFragment } from '../app/routing/router.svelte.ts';
  import ErrorScreen from '../app/ErrorScreen.svelte';
  import { loadPart } from '../app/upgrade.ts';
  import { kindNamed } from '../games/kinds.ts';
  import Loading from '../ui/Loading.svelte';
  import Join from './joining/Join.svelte';
  import { LiveGame } from './live-game.svelte.ts';
  import { linkInAddress, takeOpening } from './opening.ts';
  import { titleOf } from './words/names.ts';
  import TableScreen from './table/TableScreen.svelte';
  import { serverTransport, type Transport } from './transport.ts';

  /** Without a `transport`, the game is the server's. */
  const { id, transport }: { id: string; transport?: Transport } = $props();

  const link = linkInAddress();
  const invite = location.hash.startsWith('#invite') ? link : undefined;
  const isWatching = link !== undefined && !invite;
  const live = new LiveGame(
    untrack(() => transport ?? serverTransport(api, id)),
    link,
  );
  const kindName = $derived(live.game?.kind);

  async function loadKind(name = '') {
    const entry = kindNamed(name);
    if (!entry) throw new Error(`This page does not know the game ${name}.`);
    return { entry, kind: (await entry.load()).default };
  }

  onMount(() => live.start(takeOpening()));

  $effect(() => {
    if (link && live.game?.yourSeats.length) dropFragment();
  });
</script>

{#if !live.game}
  {#if live.readError}<ErrorScreen error={live.readError} />{:else}<Page><Loading /></Page>{/if}
{:else}
  {#await loadPart(() => loadKind(kindName))}
    <Page><Loading /></Page>
  {:then { entry, kind }}
    {#if live.game.you === null && !isWatching && !live.game.leagueId}
      <Join {live} game={live.game} {entry} title={titleOf(live.game, entry)} {invite} />
    {:else}
      <TableScreen {live} game={live.game} {entry} {kind} />
    {/if}
  {:catch error}
    <ErrorScreen {error} />
  {/await}
{/if}
