<!-- @component A player's mean count, week by week, against a line for each of the computer's levels. -->
<script lang="ts">
  import type { Stats } from '../../../shared/api/routes/profiles.ts';
  import { decimal } from '../../language/numbers.ts';
  import { locale, t } from '../../language/t.ts';
  import { levelName } from '../../play/words/names.ts';
  import LineChart from './LineChart.svelte';

  interface Props {
    weeks: Stats['trends'][number]['weeks'];
    levels: Record<string, number>;
  }

  const { weeks, levels }: Props = $props();

  const dayOf = (date: string) =>
    new Date(date).toLocaleDateString(locale(), {
      day: 'numeric',
      month: 'short',
      timeZone: 'UTC',
    });

  const points = $derived(
    weeks.map(({ start, mean, games }) => {
      const day = dayOf(start);
      const words = t('people.trend.week', { day, mean: decimal(mean, 1), games });
      return { along: Date.parse(start), value: mean, day, words };
    }),
  );
</script>

<LineChart
  {points}
  {levels}
  levelsLabel={t('people.trend.levels')}
  nameOf={levelName}
  places={1}
  caption={points.at(-1)?.words}
/>
