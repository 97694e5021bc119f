<!-- @component The well-known sets of rules, each as a picture of a yard. -->
<script lang="ts">
  import { PRESET_NAMES, PRESETS, type Preset } from '../../../../shared/games/lawns/variant.ts';
  import { lawnNamed } from '../../../../shared/games/lawns/yard/lawn.ts';
  import { t } from '../../../language/t.ts';
  import PictureChoice from '../../../ui/PictureChoice.svelte';
  import Thumbnail from '../yard/Thumbnail.svelte';

  const CLASSIC = 'B2-F2 F3-F6 B5-B7 G8-I8 C9-D9';
  const LAYOUTS = {
    goose: 'B2-E2 H2-H4 B5-B7 E5-F5 D9-E9 I7-I8 J1 G7 A10 G10',
    quick: 'B2-D2 F3-F4 B5-B6 D4 E7',
    classic: CLASSIC,
    salvo: CLASSIC,
  };
  /** Where the sights of a turn's shots are drawn, in percent of the picture. */
  const SIGHTS: Partial<Record<Preset, number[][]>> = {
    classic: [[78, 34]],
    salvo: [
      [78, 20],
      [34, 48],
      [82, 50],
      [56, 80],
      [16, 84],
    ],
  };

  /** `chosen` is undefined under rules of the player's own. */
  const { chosen, onchoose }: { chosen?: Preset; onchoose: (preset: Preset) => void } = $props();
</script>

<fieldset>
  <legend class="unseen">{t('lawnsSetUp.presets')}</legend>
  {#each PRESET_NAMES as preset (preset)}
    <PictureChoice group="preset" checked={preset === chosen} onchange={() => onchoose(preset)}>
      <span class="picture" style:scale={Math.sqrt(PRESETS[preset].width / 10)}>
        <Thumbnail size={PRESETS[preset]} lawns={LAYOUTS[preset].split(' ').map(lawnNamed)} />
        <svg viewBox="0 0 100 100" aria-hidden="true">
          {#each SIGHTS[preset] ?? [] as [x, y], index (index)}
            <circle cx={x} cy={y} r="7" />
            <path d="M{x} {y}m0-10v20m-10-10h20" />
          {/each}
        </svg>
      </span>
      {t(`lawnsHouse.names.${preset}`)}
    </PictureChoice>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 4px;
  }

  .picture {
    position: relative;
    display: block;
  }

  svg {
    position: absolute;
    inset: 0;
    fill: var(--beak);
    stroke: var(--outline);
    stroke-width: 2;
  }
</style>
