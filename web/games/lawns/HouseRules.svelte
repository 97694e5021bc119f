<!-- @component How a game differs from the usual one, in a few sentences. -->
<script lang="ts">
  import { presetOf, variantOf, type VariantOptions } from '../../../shared/games/lawns/variant.ts';
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';

  /** `inFull` also spells out the usual rules. */
  const { options, inFull }: { options: VariantOptions; inFull?: boolean } = $props();
  const variant = $derived(variantOf(options));
  const { width, height, lawns, touching, turn, salvo, pace } = $derived(variant);
  const preset = $derived(presetOf(variant));

  const turnRule = $derived.by(() => {
    if (turn === 'until-miss') return message('lawnsHouse.turn.untilMiss');
    if (turn === 'one-shot') return message('lawnsHouse.turn.oneShot');
    return salvo === 'lawns'
      ? message('lawnsHouse.turn.salvoByLawns')
      : message('lawnsHouse.turn.salvo', { count: salvo });
  });
  const sentences = $derived([
    message('lawnsHouse.yard', { width, height }),
    message('lawnsHouse.lawns', { count: lawns.length, lengths: lawns }),
    message(`lawnsHouse.touching.${touching}`),
    turnRule,
  ]);
</script>

{#if inFull || preset !== 'goose'}
  <p><b>{t(`lawnsHouse.names.${preset ?? 'own'}`)}</b> · {t({ sentences })}</p>
{/if}
{#if pace === 'race'}<p><Rich message={message('lawnsHouse.race')} /></p>{/if}

<style>
  p {
    margin-block: 2px;
    font-size: 0.875rem;
    line-height: 1.3;
  }
</style>
