<script lang="ts">
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import Corner from './drawing/Corner.svelte';
</script>

<ol class="stack">
  <li>
    <Corner goose={3} />
    <p><Rich message={message('snakesRules.throw')} /></p>
  </li>
  <li>
    <Corner board={[{ from: 2, to: 23 }]} goose={1} />
    <p><Rich message={message('snakesRules.climb')} /></p>
  </li>
  <li>
    <Corner board={[{ from: 22, to: 3 }]} goose={21} />
    <p><Rich message={message('snakesRules.slide')} /></p>
  </li>
  <li>
    <Corner goose={98} atGoal />
    <p><Rich message={message('snakesRules.win')} /></p>
  </li>
</ol>
<p><Rich message={message('snakesRules.houseRules')} /></p>
<p><Rich message={message('snakesRules.throwForMe')} /></p>

<style>
  li {
    display: grid;
    grid-template-columns: 80px 1fr;
    align-items: center;
    gap: 14px;
  }

  p {
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  p :global(b) {
    font-family: var(--display);
  }
</style>
