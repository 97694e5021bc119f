<!-- @component Whether one of the viewer's animals uses a trait out of turn. -->
<script lang="ts">
  import { traitName, TRAITS } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import { ruleOf } from '../../../../shared/games/evolution/sets/all-rules.ts';
  import type { Order } from '../../../../shared/games/evolution/types.ts';
  import { t } from '../../../language/t.ts';
  import type { Picker } from '../play/picker.svelte.ts';

  const { picker, order }: { picker: Picker; order: Order } = $props();
  const { trait } = $derived(order);

  /** The choice shows what the server has, and so changes only once that is saved. */
  function choose(click: MouseEvent, setting: Order['setting']) {
    click.preventDefault();
    if (!picker.table.busy) void picker.send({ type: 'order', ...order, setting });
  }
</script>

<fieldset class="row wrap">
  <legend>{t(ruleOf(trait)?.order ?? traitName(trait))}</legend>
  {#each TRAITS[trait].settings ?? [] as setting (setting)}
    <label class="row">
      <input
        type="radio"
        name={trait}
        checked={order.setting === setting}
        onclick={(click) => choose(click, setting)}
      />
      {t(`evolution.settings.${setting}`)}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    row-gap: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0;
    font-weight: 600;
  }

  label {
    gap: 4px;
    min-height: 44px;
    font-weight: 400;
  }
</style>
