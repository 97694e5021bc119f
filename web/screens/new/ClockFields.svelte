<script lang="ts" module>
  import { DAY, HOUR, MINUTE } from '../../../shared/engine/clocks/time.ts';

  const inSeconds = (ms: number) => ms / 1000;

  export const USUAL_TURN_SECONDS = inSeconds(3 * DAY);

  /** No holiday pauses a quicker clock, so there is nothing to forbid. */
  export const canPause = (turnSeconds: number) => turnSeconds >= inSeconds(DAY);
</script>

<script lang="ts">
  import { LIMITS } from '../../../shared/limits.ts';
  import type { KindEntry } from '../../games/types.ts';
  import { t } from '../../language/t.ts';
  import { turnLength } from '../../ui/time.ts';

  interface Props {
    /** Null for no clock. */
    seconds: number | null;
    /** Each player's seconds for the whole game, if they are limited. */
    total?: number;
    onTimeout?: 'claim' | 'forfeit';
    forbidsHolidays?: boolean;
    /** A league's clock always has a total, forfeits and forbids holidays. */
    league?: boolean;
    covers?: ReturnType<Required<KindEntry>['clockCovers']>;
  }

  const multiples = (ms: number, counts: number[]) => counts.map((count) => inSeconds(count * ms));

  const LENGTHS = [
    LIMITS.shortestTurnSeconds,
    inSeconds(15 * MINUTE),
    ...multiples(HOUR, [1, 4, 12]),
    ...multiples(DAY, [1, 2, 3, 7, 14]),
    LIMITS.longestTurnSeconds,
  ];
  const TOTALS = [
    ...multiples(MINUTE, [5, 10, 15, 30]),
    ...multiples(HOUR, [1, 2, 4, 12]),
    ...multiples(DAY, [1, 2, 3, 5, 7, 10, 14, 21, 28, 30, 60]),
  ];

  let {
    seconds = $bindable(),
    total = $bindable(),
    onTimeout = $bindable(),
    forbidsHolidays = $bindable(),
    league = false,
    covers = 'turn',
  }: Props = $props();

  /** A total below a turn would make the turn's time untrue. */
  function setTurn(chosen: number | null) {
    seconds = chosen;
    if (chosen && total && total < chosen) total = chosen;
  }
</script>

<label>
  {t(`home.clock.timeFor.${covers}`)}
  <select bind:value={() => seconds, setTurn}>
    {#each LENGTHS as value (value)}<option {value}>{turnLength(value)}</option>{/each}
    {#if !league}<option value={null}>{t('home.clock.none')}</option>{/if}
  </select>
</label>
{#if seconds !== null}
  <label>
    {t('home.clock.total')}
    <select bind:value={total}>
      {#if !league}<option value={undefined}>{t('home.clock.noTotal')}</option>{/if}
      {#each TOTALS.filter((value) => value >= (seconds ?? 0)) as value (value)}
        <option {value}>{turnLength(value)}</option>
      {/each}
    </select>
  </label>
{/if}
{#if seconds !== null && !league}
  <label>
    {t('home.clock.onTimeout')}
    <select bind:value={onTimeout}>
      <option value="claim">{t('home.clock.claim')}</option>
      <option value="forfeit">{t('home.clock.forfeit')}</option>
    </select>
  </label>
  {#if canPause(seconds)}
    <label class="row">
      <input
        type="checkbox"
        bind:checked={() => !forbidsHolidays, (allowed) => (forbidsHolidays = !allowed)}
      />
      {t('home.clock.holidays')}
    </label>
  {/if}
{/if}
