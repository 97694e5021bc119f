<!-- @component A link to a move that opens for anybody, since it carries a secret of the game's. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Game } from '../../../shared/api/client/index.ts';
  import { secretIn } from '../../../shared/api/links.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';

  /** `hash` is that of the link by which the review was opened, if any. */
  const { id, move, hash }: { id: string; move: number; hash: string } = $props();
  const task = new Task();
  let game = $state.raw<Game>();

  const isPlayer = $derived(game?.you !== null);
  const fragment = $derived(isPlayer ? game?.watchUrl && new URL(game.watchUrl).hash : hash);

  /** Read again, since any player may have opened or closed the watch link meanwhile. */
  const read = () => task.run(async () => (game = await api.getGame(id, { link: secretIn(hash) })));

  const openToOthers = () =>
    task.run(
      async () => (game = await api.request('PUT /games/{id}/watch-link', { params: { id } })),
    );

  onMount(read);
</script>

{#if game && !isPlayer && !hash}
  <p>Only somebody who played this game can make a link to it.</p>
{:else}
  <p>
    Anybody who has the link can see this whole game without signing in: the players’ names, every
    move, and all that was hidden during play. It never shows the chat.
  </p>
  {#if game && fragment}
    <ShareLink
      url="{location.origin}/games/{id}/review?move={move}{fragment}"
      label="Link to this move"
      text="Look at move {move} of this game."
    />
  {:else if game}
    <Button look="primary" busy={task.busy} onclick={openToOthers}>Make the link</Button>
  {/if}
  {#if game && isPlayer}
    <p class="soft">“Close the watch link”, in the game’s menu, stops it from working.</p>
  {/if}
{/if}
<InlineError text={task.failure}>
  {#if !game}<Button small onclick={read}>Try again</Button>{/if}
</InlineError>
