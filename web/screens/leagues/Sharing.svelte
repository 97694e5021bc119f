<!-- @component The ways to show a league's results to others: a watch link, and a spreadsheet. -->
<script lang="ts">
  import type { League } from '../../../shared/api/league.ts';
  import { standingsCsv } from '../../../shared/leagues/csv.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import { isolated } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import { download } from '../../ui/download.ts';
  import InlineError from '../../ui/InlineError.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import Section from '../account/Section.svelte';
  import type { LiveLeague } from './live-league.svelte.ts';

  const { live, league }: { live: LiveLeague; league: League } = $props();
  const { watchUrl } = $derived(league);
  const task = new Task();

  function toggle() {
    const route = `${watchUrl ? 'DELETE' : 'PUT'} /leagues/{id}/watch-link` as const;
    void task.run(() => live.change(api.request(route, { params: live.params })));
  }

  const save = () => download(standingsCsv(league), `league-${league.id}.csv`, 'text/csv');
</script>

<!-- Before the start, a second link would only be sent in place of the invitation. -->
{#if league.startedAt}
  <Section title={t('leagues.sharing.title')} icon="eye">
    {#if watchUrl}
      <p class="soft">{t('leagues.sharing.shows')}</p>
      <ShareLink
        url={watchUrl}
        label={t('gameDialogs.watching.link')}
        text={t('leagues.sharing.shared', { name: isolated(league.name) })}
      />
    {/if}
    <InlineError text={task.failure} />
    <div class="row wrap fill">
      <Button small icon="download" onclick={save}>{t('leagues.sharing.csv')}</Button>
      {#if league.may.includes('watch-link')}
        <Button small busy={task.busy} onclick={toggle}>
          {t(watchUrl ? 'gameDialogs.watching.close' : 'gameDialogs.watching.open')}
        </Button>
      {/if}
    </div>
  </Section>
{/if}
