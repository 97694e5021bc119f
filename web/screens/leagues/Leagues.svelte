<!-- @component All of the player's leagues, and the way to start one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LeagueSummary } from '../../../shared/api/league.ts';
  import { api } from '../../app/api.ts';
  import ErrorScreen from '../../app/ErrorScreen.svelte';
  import Page from '../../app/Page.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import LeagueList from './LeagueList.svelte';

  const task = new Task();
  let leagues = $state.raw<LeagueSummary[]>([]);
  /** Null once the last page has been read. */
  let cursor = $state<string | null>();
  const isSignedIn = $derived(!!session.player);

  const readMore = () =>
    task.run(async () => {
      const page = await api.request('GET /leagues', { query: { cursor: cursor ?? undefined } });
      leagues = [...leagues, ...page.leagues];
      cursor = page.cursor;
    });

  $effect(() => {
    if (isSignedIn) void untrack(readMore);
  });
</script>

{#if session.error}
  <ErrorScreen error={session.error} />
{:else}
  <Page title={t('leagues.list.title')}>
    <div class="stack">
      <h1>{t('leagues.list.title')}</h1>
      <p>{t('leagues.list.purpose')}</p>
      {#if !session.player?.suspended}
        <Button look="primary" icon="plus" href="/leagues/new">{t('leagues.form.title')}</Button>
      {/if}
    </div>
    {#if leagues.length > 0}<LeagueList {leagues} />{/if}
    <InlineError text={task.failure}>
      <Button small onclick={readMore}>{t('shell.tryAgain')}</Button>
    </InlineError>
    {#if cursor}
      <Button busy={task.busy} onclick={readMore}>{t('leagues.list.older')}</Button>
    {/if}
  </Page>
{/if}
