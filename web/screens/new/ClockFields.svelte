<script lang="ts" module>
  import { DAY, HOUR, MINUTE } from '../../../shared/engine/clocks/time.ts';

  const inSeconds = (ms: number) => ms / 1000;

  export const USUAL_TURN_SECONDS = inSeconds(3 * DAY);
</script>

<script lang="ts">
  import { LIMITS } from '../../../shared/limits.ts';
  import { turnLength } from '../../ui/time.ts';

  interface Props {
    /** Null for no clock. */
    seconds: number | null;
    onTimeout: 'claim' | 'forfeit';
    covers?: string;
  }

  const LENGTHS = [
    LIMITS.shortestTurnSeconds,
    inSeconds(15 * MINUTE),
    ...[1, 4, 12].map((hours) => inSeconds(hours * HOUR)),
    ...[1, 2, 3, 7, 14].map((days) => inSeconds(days * DAY)),
    LIMITS.longestTurnSeconds,
  ];

  let { seconds = $bindable(), onTimeout = $bindable(), covers = 'a turn' }: Props = $props();
</script>

<label>
  Time for {covers}
  <select bind:value={seconds}>
    {#each LENGTHS as value (value)}<option {value}>{turnLength(value)}</option>{/each}
    <option value={null}>No clock</option>
  </select>
</label>
{#if seconds !== null}
  <label>
    When time runs out
    <select bind:value={onTimeout}>
      <option value="claim">Others may claim or wait</option>
      <option value="forfeit">The late player forfeits</option>
    </select>
  </label>
{/if}
