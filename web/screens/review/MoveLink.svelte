<!-- @component A link to a move that opens for anybody, since it carries a secret of the game's. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Game } from '../../../shared/api/client/index.ts';
  import { secretIn } from '../../../shared/api/links.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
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
  <p>{t('review.link.playersOnly')}</p>
{:else}
  <p>
    {t('review.link.shows')}
  </p>
  {#if game && fragment}
    <ShareLink
      url="{location.origin}/games/{id}/review?move={move}{fragment}"
      label={t('review.link.button')}
      text={t('review.link.shared', { move })}
    />
  {:else if game}
    <Button look="primary" busy={task.busy} onclick={openToOthers}>{t('review.link.make')}</Button>
  {/if}
  {#if game && isPlayer}
    <p class="soft">{t('review.link.howToClose')}</p>
  {/if}
{/if}
<InlineError text={task.failure}>
  {#if !game}<Button small onclick={read}>{t('shell.tryAgain')}</Button>{/if}
</InlineError>
