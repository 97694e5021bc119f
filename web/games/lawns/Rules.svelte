<script lang="ts">
  import { MAX_PLANNED_SHOTS } from '../../../shared/games/lawns/yard/cell.ts';
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import Sketch from './yard/Sketch.svelte';
</script>

<div class="rules">
  <ol>
    <li>
      <Sketch rows={['....', '....', '....']} lawns={['A1-D1', 'A3-B3', 'D3']} />
      <p>
        <Rich message={message('lawnsRules.hide')} />
      </p>
    </li>
    <li>
      <Sketch rows={['....', '.o..', '...o']} misty />
      <p><Rich message={message('lawnsRules.missed')} /></p>
    </li>
    <li>
      <Sketch rows={['....', '.x..', '....']} misty />
      <p><Rich message={message('lawnsRules.bite')} /></p>
    </li>
    <li>
      <Sketch rows={['~~~~', '~XX~', '~~~~']} lawns={['B2-C2']} misty />
      <p>
        <Rich message={message('lawnsRules.ate')} />
      </p>
    </li>
  </ol>
  <p class="plans">
    <Rich message={message('lawnsRules.plans', { most: MAX_PLANNED_SHOTS })} />
  </p>
</div>

<style>
  .rules {
    container-type: inline-size;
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
