<script lang="ts">
  import { presetOf, variantOf, type VariantOptions } from '../../../shared/games/lawns/variant.ts';
  import { MAX_PLANNED_SHOTS } from '../../../shared/games/lawns/yard/cell.ts';
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import HouseRules from './HouseRules.svelte';
  import Sketch from './yard/Sketch.svelte';

  const HIDDEN = {
    never: ['A1-D1', 'A3-B3', 'D3'],
    corners: ['A1-C1', 'D2-D3', 'A3-B3'],
    allowed: ['A1-D1', 'A2-B2', 'C2-C3'],
  };
  const EATEN = {
    never: ['~~~~', '~XX~', '~~~~'],
    corners: ['.~~.', '~XX~', '.~~.'],
    allowed: ['....', '.XX.', '....'],
  };

  const { options = {} }: { options?: VariantOptions } = $props();
  const variant = $derived(variantOf(options));
  const { touching, pace, turn } = $derived(variant);
  const isUsual = $derived(presetOf(variant) === 'goose' && pace === 'turns');
  const caption = (step: 'hide' | 'missed' | 'bite' | 'ate') =>
    isUsual ? message(`lawnsRules.${step}`) : message(`lawnsRules.anyGame.${step}`);
</script>

<div class="rules">
  {#if !isUsual}<div class="house stack"><HouseRules {options} inFull /></div>{/if}
  <ol>
    <li>
      <Sketch rows={['....', '....', '....']} lawns={HIDDEN[touching]} />
      <p><Rich message={caption('hide')} /></p>
    </li>
    <li>
      <Sketch rows={['....', '.o..', '...o']} misty />
      <p><Rich message={caption('missed')} /></p>
    </li>
    <li>
      <Sketch rows={['....', '.x..', '....']} misty />
      <p><Rich message={caption('bite')} /></p>
    </li>
    <li>
      <Sketch rows={EATEN[touching]} lawns={['B2-C2']} misty />
      <p><Rich message={caption('ate')} /></p>
    </li>
  </ol>
  <p class="plans">
    {#if pace === 'race'}
      <Rich message={message('lawnsRules.race')} />
    {:else}
      <Rich message={message('lawnsRules.plans', { most: MAX_PLANNED_SHOTS })} />
    {/if}
  </p>
  {#if turn === 'salvo'}<p class="plans"><Rich message={message('lawnsRules.salvo')} /></p>{/if}
</div>

<style>
  .rules {
    container-type: inline-size;
  }

  .house {
    margin-bottom: 16px;
    padding: 10px 12px;
    border-radius: 10px;
    background: var(--sunken);
  }

  ol {
    display: grid;
    gap: 16px;
  }

  li {
    display: grid;
    grid-template-columns: 104px 1fr;
    align-items: center;
    gap: 14px;
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  .plans {
    margin-top: 16px;
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  p :global(b) {
    font-family: var(--display);
  }

  @container (min-width: 720px) {
    ol {
      grid-template-columns: repeat(4, 1fr);
      gap: 32px;
    }

    li {
      grid-template-columns: 1fr;
      align-content: start;
    }
  }
</style>
