<script lang="ts">
  import type { Overview } from '../../../shared/api/routes/host.ts';
  import { api } from '../../app/api.ts';
  import { locale, t } from '../../language/t.ts';
  import InlineError from '../../ui/InlineError.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';
  import Section from '../account/Section.svelte';
  import Loaded from './Loaded.svelte';
  import Reports from './Reports.svelte';
  import SignUp from './SignUp.svelte';

  const counted = ({ count, more }: Overview['players']) =>
    more ? t('hosting.server.over', { count }) : count.toLocaleString(locale());

  function healthOf({ healthy, lastRunAt, overdue }: Overview['worker']) {
    if (lastRunAt === null) return t('hosting.server.neverRan');
    const ago = timeAgo(lastRunAt, now.ms);
    if (healthy) return t('hosting.server.healthy');
    const lastRun = t('hosting.server.stopped', { ago });
    return overdue > 0 ? `${lastRun} ${t('hosting.server.late', { count: overdue })}` : lastRun;
  }
</script>

<Section title={t('hosting.reports.title')} icon="warning"><Reports /></Section>
<Loaded read={() => api.request('GET /host', {})}>
  {#snippet children({ players, unfinishedGames, version, worker, listsAllPlayers, signUp })}
    <Section title={t('hosting.server.title')} icon="computer">
      <dl>
        <dt>{t('hosting.server.players')}</dt>
        <dd>{counted(players)}</dd>
        <dt>{t('hosting.server.games')}</dt>
        <dd>{counted(unfinishedGames)}</dd>
        <dt>{t('hosting.server.version')}</dt>
        <dd>{version}</dd>
      </dl>
      {#if worker.healthy}
        <p>{healthOf(worker)}</p>
      {:else}
        <InlineError text={healthOf(worker)} />
      {/if}
      {#if !listsAllPlayers}<p class="soft">{t('hosting.server.stillLooking')}</p>{/if}
    </Section>
    <Section title={t('hosting.signUp.title')} icon="key"><SignUp rule={signUp} /></Section>
  {/snippet}
</Loaded>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 4px var(--gap);
  }

  dd {
    font-weight: 700;
    text-align: end;
  }
</style>
