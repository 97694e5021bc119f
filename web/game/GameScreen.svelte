<!-- @component A game of any kind: reads it, offers a seat if one is free, and loads its board. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { secretIn } from '../../shared/api/links.ts';
  import Page from '../app/Page.svelte';
  import { dropFragment } from '../app/router.svelte.ts';
  import Trouble from '../app/Trouble.svelte';
  import { loadPart } from '../app/upgrade.ts';
  import { kindNamed } from '../games/kinds.ts';
  import Loading from '../ui/Loading.svelte';
  import Join from './Join.svelte';
  import { LiveGame } from './live-game.svelte.ts';
  import TableScreen from './TableScreen.svelte';

  const { id }: { id: string } = $props();

  const link = location.hash ? secretIn(location.hash) : undefined;
  const invite = location.hash.startsWith('#invite') ? link : undefined;
  const isWatching = link !== undefined && !invite;
  const live = new LiveGame(
    untrack(() => id),
    link,
  );
  const kindName = $derived(live.game?.kind);
  let isNewPlayer = $state(false);

  async function loadKind(name = '') {
    const entry = kindNamed(name);
    if (!entry) throw new Error(`This page does not know the game ${name}.`);
    return (await entry.load()).default;
  }

  onMount(() => live.start());

  $effect(() => {
    if (link && live.game?.yourSeats.length) dropFragment();
  });
</script>

{#if !live.game}
  {#if live.readError}<Trouble error={live.readError} />{:else}<Page><Loading /></Page>{/if}
{:else if live.game.you === null && !isWatching}
  <Join {live} game={live.game} {invite} onnewplayer={() => (isNewPlayer = true)} />
{:else}
  {#await loadPart(() => loadKind(kindName))}
    <Page><Loading /></Page>
  {:then kind}
    <TableScreen {live} game={live.game} {kind} bind:isNewPlayer />
  {:catch error}
    <Trouble {error} />
  {/await}
{/if}
