<!-- @component A field for each house rule. -->
<script lang="ts">
  import { range } from '../../../../shared/engine/core/lists.ts';
  import { BOUNDS, TOUCHING, type Variant } from '../../../../shared/games/lawns/variant.ts';
  import { t } from '../../../language/t.ts';

  interface Props {
    variant: Variant;
    onchange: (change: Partial<Variant>) => void;
  }

  const { variant, onchange }: Props = $props();

  const within = ({ min, max }: { min: number; max: number }) => range(max + 1).slice(min);
  const countOf = (length: number) => variant.lawns.filter((other) => other === length).length;

  function setCount(length: number, count: number) {
    const others = variant.lawns.filter((other) => other !== length);
    onchange({ lawns: [...others, ...range(count).map(() => length)] });
  }
</script>

{#snippet numbers(values: number[])}
  {#each values as value (value)}<option {value}>{value}</option>{/each}
{/snippet}

<div class="stack">
  <div class="fields sides">
    {#each ['width', 'height'] as const as side (side)}
      <label>
        {t(`lawnsSetUp.sides.${side}`)}
        <select bind:value={() => variant[side], (cells) => onchange({ [side]: cells })}>
          {@render numbers(within(BOUNDS.side))}
        </select>
      </label>
    {/each}
  </div>
  <fieldset class="fields">
    <legend>{t('lawnsSetUp.lawns')}</legend>
    {#each within(BOUNDS.length) as length (length)}
      <label class="soft">
        {t('lawnsSetUp.length', { length })}
        <select bind:value={() => countOf(length), (count) => setCount(length, count)}>
          {@render numbers(range(BOUNDS.lawns.max + 1))}
        </select>
      </label>
    {/each}
  </fieldset>
  <label>
    {t('lawnsSetUp.touching.label')}
    <select bind:value={() => variant.touching, (touching) => onchange({ touching })}>
      {#each TOUCHING as value (value)}
        <option {value}>{t(`lawnsSetUp.touching.${value}`)}</option>
      {/each}
    </select>
  </label>
  <label>
    {t('lawnsSetUp.turn.label')}
    <select bind:value={() => variant.turn, (turn) => onchange({ turn })}>
      <option value="until-miss">{t('lawnsSetUp.turn.untilMiss')}</option>
      <option value="one-shot">{t('lawnsSetUp.turn.oneShot')}</option>
      <option value="salvo">{t('lawnsSetUp.turn.salvo')}</option>
    </select>
  </label>
  {#if variant.turn === 'salvo'}
    <label>
      {t('lawnsSetUp.salvo.label')}
      <select bind:value={() => variant.salvo, (salvo) => onchange({ salvo })}>
        <option value="lawns">{t('lawnsSetUp.salvo.byLawns')}</option>
        {@render numbers(within(BOUNDS.salvo))}
      </select>
    </label>
  {/if}
</div>

<style>
  .stack {
    padding-top: 4px;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: end;
    gap: 6px 8px;
  }

  .sides {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
