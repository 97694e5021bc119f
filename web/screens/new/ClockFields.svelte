<script lang="ts" module>
  import { DAY, HOUR, MINUTE } from '../../../shared/engine/clocks/time.ts';

  const inSeconds = (ms: number) => ms / 1000;

  export const USUAL_TURN_SECONDS = inSeconds(3 * DAY);
</script>

<script lang="ts">
  import { LIMITS } from '../../../shared/limits.ts';
  import type { KindEntry } from '../../games/types.ts';
  import { t } from '../../language/t.ts';
  import { turnLength } from '../../ui/time.ts';

  interface Props {
    /** Null for no clock. */
    seconds: number | null;
    onTimeout: 'claim' | 'forfeit';
    covers?: ReturnType<Required<KindEntry>['clockCovers']>;
  }

  const LENGTHS = [
    LIMITS.shortestTurnSeconds,
    inSeconds(15 * MINUTE),
    ...[1, 4, 12].map((hours) => inSeconds(hours * HOUR)),
    ...[1, 2, 3, 7, 14].map((days) => inSeconds(days * DAY)),
    LIMITS.longestTurnSeconds,
  ];

  let { seconds = $bindable(), onTimeout = $bindable(), covers = 'turn' }: Props = $props();
</script>

<label>
  {t(`home.clock.timeFor.${covers}`)}
  <select bind:value={seconds}>
    {#each LENGTHS as value (value)}<option {value}>{turnLength(value)}</option>{/each}
    <option value={null}>{t('home.clock.none')}</option>
  </select>
</label>
{#if seconds !== null}
  <label>
    {t('home.clock.onTimeout')}
    <select bind:value={onTimeout}>
      <option value="claim">{t('home.clock.claim')}</option>
      <option value="forfeit">{t('home.clock.forfeit')}</option>
    </select>
  </label>
{/if}
