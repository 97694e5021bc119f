<!-- @component On the home page: a suspension, what hosts have lately done, and a host's own page. -->
<script lang="ts">
  import type { Player } from '../../../shared/api/client/index.ts';
  import type { HostAct } from '../../../shared/api/routes/reports.ts';
  import { api } from '../../app/api.ts';
  import { stored } from '../../app/stored.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Act from './Act.svelte';
  import Suspension from './Suspension.svelte';

  const { player }: { player: Player } = $props();
  const { host, suspended, hostActedAt = '' } = $derived(player);
  /** Kept by each browser, so that a host who signs in as the player cannot hide the news. */
  const seen = stored<string>('host-acts-seen');
  let seenUpTo = $state(seen.read() ?? '');
  let news = $state.raw<HostAct[]>([]);
  let hasReports = $state(false);

  async function readNews(since: string) {
    const fresh: HostAct[] = [];
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await api.request('GET /me/host-acts', { query: { cursor } });
      fresh.push(...page.acts.filter(({ at }) => at > since));
      cursor = page.acts.every(({ at }) => at > since) ? page.cursor : null;
    }
    return fresh;
  }

  // A suspension has a card of its own.
  const shown = $derived(news.filter(({ at }) => at > seenUpTo && at !== suspended?.since));

  // If either read fails, the next visit tries again.
  $effect(() => {
    if (hostActedAt <= seenUpTo) return;
    readNews(seenUpTo).then(
      (acts) => (news = acts),
      () => {},
    );
  });
  $effect(() => {
    if (!host) return;
    api.request('GET /host/reports', {}).then(
      ({ reports }) => (hasReports = reports.length > 0),
      () => {},
    );
  });
</script>

{#if suspended}<Suspension reason={suspended.reason} />{/if}
{#if shown.length > 0}
  <section class="card stack" aria-label={t('hostActs.title')}>
    <h2>{t('hostActs.title')}</h2>
    {#each shown as act (act.id)}<div><Act {act} /></div>{/each}
    <Button onclick={() => seen.write((seenUpTo = news[0]?.at ?? ''))}>{t('hostActs.seen')}</Button>
  </section>
{/if}
{#if host}
  <Button
    look={hasReports ? 'primary' : 'plain'}
    icon={hasReports ? 'warning' : 'key'}
    href="/host"
  >
    {t(hasReports ? 'hostActs.reportsWait' : 'hostActs.page')}
  </Button>
{/if}
