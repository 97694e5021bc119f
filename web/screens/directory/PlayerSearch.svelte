<!-- @component The listed players, searched as the player types. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { ListedPlayer } from '../../../shared/api/routes/profiles.ts';
  import { api } from '../../app/api.ts';
  import { draft } from '../../app/draft.svelte.ts';
  import { explain } from '../../app/explain-error.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import Loading from '../../ui/Loading.svelte';
  import { notePeople, readOpponents } from '../people.svelte.ts';
  import PlayerRow from '../PlayerRow.svelte';

  const TYPING_PAUSE_MS = 250;

  /** `action` is shown beside everyone but the player. */
  const { action }: { action: Snippet<[ListedPlayer]> } = $props();
  const text = draft('player-search', '');
  let found = $state.raw<{ q: string; players: ListedPlayer[]; cursor: string | null }>();
  let error = $state.raw<unknown>();
  let isBusy = $state(false);
  /** Counts searches, so that a slow answer cannot replace a later one. */
  let latest = 0;

  /** Starts a search, or goes on from `before`. */
  async function search(q: string, before?: typeof found) {
    const request = ++latest;
    isBusy = true;
    try {
      let page = { players: [] as ListedPlayer[], cursor: before?.cursor ?? null };
      // A page of a long directory may be empty, and yet not the last.
      do {
        page = await api.request('GET /players', {
          query: { q, cursor: page.cursor ?? undefined },
        });
        if (request !== latest) return;
      } while (page.players.length === 0 && page.cursor);
      notePeople(page.players);
      const players = withoutRepeats([...(before?.players ?? []), ...page.players]);
      found = { q, players, cursor: page.cursor };
      error = undefined;
    } catch (failure) {
      if (request === latest) error = failure;
    } finally {
      if (request === latest) isBusy = false;
    }
  }

  const withoutRepeats = (players: ListedPlayer[]) =>
    players.filter(({ id }, at) => players.findIndex((other) => other.id === id) === at);

  /** Shows a player who has just been listed, and whom the server may not find yet. */
  export function include(player: ListedPlayer) {
    notePeople([player]);
    if (found?.q === '') found = { ...found, players: withoutRepeats([player, ...found.players]) };
  }

  /** The search may stand inside a form, which Enter would submit. */
  function keepEnter(event: KeyboardEvent) {
    if (event.key === 'Enter') event.preventDefault();
  }

  $effect(() => {
    const q = text.value.trim();
    const pause = untrack(() => found) ? TYPING_PAUSE_MS : 0;
    const timer = setTimeout(() => void search(q), pause);
    return () => clearTimeout(timer);
  });

  // So that a stranger is told apart from an unlisted friend of the same name.
  onMount(() => void readOpponents().catch(() => {}));
</script>

<div class="stack" role="search">
  <label>
    {t('people.directory.search')}
    <input
      type="search"
      bind:value={text.value}
      maxlength="100"
      autocomplete="off"
      onkeydown={keepEnter}
    />
  </label>
  <InlineError text={error ? explain(error).advice : ''}>
    <Button small busy={isBusy} onclick={() => search(text.value.trim())}>
      {t('shell.tryAgain')}
    </Button>
  </InlineError>
  {#if found}
    {const shown = $derived(found)}
    {#if shown.players.length > 0}
      <ul class="card rows" aria-label={t('people.directory.title')}>
        {#each shown.players as player (player.id)}
          {const isMe = $derived(player.id === session.player?.id)}
          <PlayerRow {player} remark={isMe ? t('people.directory.you') : ''}>
            {#if !isMe}{@render action(player)}{/if}
          </PlayerRow>
        {/each}
      </ul>
    {:else}
      <p class="empty-list" role="status">
        {t(shown.q ? 'people.directory.noMatch' : 'people.directory.empty')}
      </p>
    {/if}
    {#if shown.cursor}
      <Button busy={isBusy} onclick={() => search(shown.q, shown)}>
        {t('people.directory.more')}
      </Button>
    {/if}
  {:else if !error}
    <Loading />
  {/if}
</div>
