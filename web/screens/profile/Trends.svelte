<!-- @component For each kind that counts something, such as misses: a chart for one of its categories. -->
<script lang="ts">
  import type { Stats } from '../../../shared/api/routes/profiles.ts';
  import { sum } from '../../../shared/engine/analysis/statistics.ts';
  import { t } from '../../language/t.ts';
  import { kindTitle } from '../../play/words/names.ts';
  import InlineError from '../../ui/InlineError.svelte';
  import { loadOfferedKind } from '../new/set-ups.ts';
  import TrendChart from './TrendChart.svelte';

  const { trends }: { trends: Stats['trends'] } = $props();
  const gamesIn = ({ weeks }: Stats['trends'][number]) => sum(weeks.map(({ games }) => games));
  const mostPlayedFirst = $derived(trends.toSorted((a, b) => gamesIn(b) - gamesIn(a)));
  const kinds = $derived(new Set(trends.map(({ kind }) => kind)));
  const chosen = $state<Record<string, string>>({});
</script>

{#each kinds as kind (kind)}
  {const ofKind = $derived(mostPlayedFirst.filter((trend) => trend.kind === kind))}
  {const trend = $derived(ofKind.find(({ category }) => category === chosen[kind]) ?? ofKind[0])}
  {#await loadOfferedKind(kind) then offered}
    {const tally = $derived(offered?.tally)}
    {#if tally && trend}
      {const title = $derived(t({ key: tally.title, params: { title: kindTitle(kind) } }))}
      <section class="card stack" aria-label={title}>
        <h2>{title}</h2>
        {#if ofKind.length > 1}
          <select
            aria-label={t('people.trend.category')}
            bind:value={() => trend.category, (category) => (chosen[kind] = category)}
          >
            {#each ofKind as { category } (category)}
              <option value={category}>{tally.nameOf(category)}</option>
            {/each}
          </select>
        {:else}
          <p class="soft">
            {t('people.trend.onlyCategory', { name: tally.nameOf(trend.category) })}
          </p>
        {/if}
        <TrendChart weeks={trend.weeks} levels={tally.ofLevels[trend.category] ?? {}} />
        <p class="soft">{t({ key: tally.about })}</p>
      </section>
    {/if}
  {:catch}
    <InlineError text={t('shell.errors.partNotLoaded.advice')} />
  {/await}
{/each}
