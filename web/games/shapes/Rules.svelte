<script lang="ts">
  import Sketch from './field/Sketch.svelte';
</script>

<ol class="stack">
  <li>
    <Sketch count={3} right={2} />
    <p>
      <b>Pick the newest figure,</b> for a point. The field goes blank, and comes back with one more.
    </p>
  </li>
  <li>
    <Sketch count={4} right={3} wrong={1} />
    <p><b>One wrong pick</b> ends your run, and shows you the right one.</p>
  </li>
  <li>
    <Sketch count={5} faded={[0, 2]} />
    <p><b>A hint</b> leaves at most three figures to choose from. That pick scores no point.</p>
  </li>
  <li>
    <Sketch count={1} />
    <p>
      <b>Levels</b> start on an empty field, and end at 6 figures, then 8, then 10 and so on. Alone, clear
      the last to win.
    </p>
  </li>
</ol>
<p>
  <b>With friends,</b> everyone gets the same figures and plays when they like. You see their scores once
  your own run has ended. The highest wins, and a tie is shared.
</p>
<p class="soft">On a keyboard: the arrows move, Enter picks, and H takes a hint.</p>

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

  b {
    font-family: var(--display);
  }
</style>
