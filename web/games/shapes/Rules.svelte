<script lang="ts">
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import Sketch from './field/Sketch.svelte';
</script>

<ol class="stack">
  <li>
    <Sketch count={3} right={2} />
    <p><Rich message={message('shapesRules.pick')} /></p>
  </li>
  <li>
    <Sketch count={4} right={3} wrong={1} />
    <p><Rich message={message('shapesRules.wrongPick')} /></p>
  </li>
  <li>
    <Sketch count={5} faded={[0, 2]} />
    <p><Rich message={message('shapesRules.hint')} /></p>
  </li>
  <li>
    <Sketch count={1} />
    <p><Rich message={message('shapesRules.levels')} /></p>
  </li>
</ol>
<p><Rich message={message('shapesRules.friends')} /></p>
<p class="soft">{t('shapesRules.keyboard')}</p>

<style>
  li {
    display: grid;
    grid-template-columns: 104px 1fr;
    align-items: center;
    gap: 14px;
  }

  p:not(.soft) {
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  p :global(b) {
    font-family: var(--display);
  }
</style>
