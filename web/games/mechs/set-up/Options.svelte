<script lang="ts">
  import { fieldOf } from '../../../../shared/games/mechs/map/field.ts';
  import { DEFAULT_MAP, MAP_NAMES } from '../../../../shared/games/mechs/map/maps.ts';
  import type { MechsOptions } from '../../../../shared/games/mechs/types.ts';
  import { t } from '../../../language/t.ts';
  import Sketch from '../Sketch.svelte';

  let { options = $bindable() }: { options: Partial<MechsOptions>; seats: number } = $props();

  const set = (change: Partial<MechsOptions>) => (options = { ...options, ...change });
</script>

<fieldset>
  <legend>{t('mechsSetUp.map')}</legend>
  <div class="maps">
    {#each MAP_NAMES as map (map)}
      {const { rows, width, height } = $derived(fieldOf(map))}
      <label>
        <Sketch {rows} />
        <span class="row">
          <input
            type="radio"
            name="map"
            checked={map === (options.map ?? DEFAULT_MAP)}
            onchange={() => set({ map })}
          />
          {t(`mechsSetUp.maps.${map}`)}
        </span>
        <span class="soft">{width} × {height}</span>
      </label>
    {/each}
  </div>
</fieldset>
<label>
  {t('mechsSetUp.mechs')}
  <select bind:value={() => options.mechs ?? 2, (mechs) => set({ mechs })}>
    <option value={1}>{t('mechsSetUp.one')}</option>
    <option value={2}>{t('mechsSetUp.two')}</option>
    <option value={3}>{t('mechsSetUp.three')}</option>
  </select>
</label>
<label class="row">
  <input
    type="checkbox"
    bind:checked={
      () => options.hitPoints === 30, (isShort) => set({ hitPoints: isShort ? 30 : 100 })
    }
  />
  {t('mechsSetUp.short')}
</label>

<style>
  .maps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
    gap: var(--gap);
    margin-top: 4px;
  }

  .maps label {
    display: grid;
    gap: 4px;
    cursor: pointer;
  }

  .soft {
    margin: -6px 0 0 32px;
  }
</style>
