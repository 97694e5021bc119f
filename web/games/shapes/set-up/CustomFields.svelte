<script lang="ts">
  import { range } from '../../../../shared/engine/core/lists.ts';
  import {
    BOUNDS,
    DIALS,
    type CustomDifficulty,
  } from '../../../../shared/games/shapes/difficulty.ts';
  import NameInput from '../../../app/session/NameInput.svelte';
  import { t } from '../../../language/t.ts';

  interface Props {
    custom: CustomDifficulty;
    onchange: (change: Partial<CustomDifficulty>) => void;
  }

  const { custom, onchange }: Props = $props();
</script>

<div class="dials">
  {#each DIALS as dial (dial)}
    <label>
      {t(`shapes.setUp.dials.${dial}`)}
      <select bind:value={() => custom[dial], (value) => onchange({ [dial]: value })}>
        {#each range(BOUNDS[dial].max + 1).slice(BOUNDS[dial].min) as value (value)}
          <option {value}>{value}</option>
        {/each}
      </select>
    </label>
  {/each}
</div>
<label>
  {t('shapes.setUp.name')}
  <NameInput
    placeholder={t('shapes.setUp.optional')}
    bind:name={
      () => custom.name ?? '', (name) => onchange({ name: name.trim() ? name : undefined })
    }
  />
</label>

<style>
  .dials {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(76px, 1fr));
    gap: 8px;
  }
</style>
