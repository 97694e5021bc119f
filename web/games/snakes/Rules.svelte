<script lang="ts">
  import Corner from './drawing/Corner.svelte';
</script>

<ol class="stack">
  <li>
    <Corner goose={3} />
    <p><b>Throw</b> in turn, and walk that many squares. Geese share squares happily.</p>
  </li>
  <li>
    <Corner board={[{ from: 2, to: 23 }]} goose={1} />
    <p><b>Climb</b> a ladder if you land at its foot.</p>
  </li>
  <li>
    <Corner board={[{ from: 22, to: 3 }]} goose={21} />
    <p>
      <b>Slide</b> down a snake if you land on its head. A throw takes one snake or ladder at most.
    </p>
  </li>
  <li>
    <Corner goose={98} atGoal />
    <p><b>Win</b> by reaching 100 first.</p>
  </li>
</ol>
<p>
  <b>House rules</b> can add a second die, a six to start, a bonus go, an exact finish or another board.
  A game lists its own below the board.
</p>
<p><b>Throw for me</b> makes your throws as soon as they are due, even while you are away.</p>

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

  b {
    font-family: var(--display);
  }
</style>
