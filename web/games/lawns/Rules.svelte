<script lang="ts">
  import Sketch from './yard/Sketch.svelte';
</script>

<div class="rules">
  <ol>
    <li>
      <Sketch rows={['....', '....', '....']} lawns={['A1-D1', 'A3-B3', 'D3']} />
      <p>
        <b>Hide ten lawns</b> in your yard: one of four cells, two of three, three of two, four of one.
        None may touch, even at a corner.
      </p>
    </li>
    <li>
      <Sketch rows={['....', '.o..', '...o']} misty />
      <p><b>Missed.</b> Take turns to fire at each other’s yard. Bare ground ends your turn.</p>
    </li>
    <li>
      <Sketch rows={['....', '.x..', '....']} misty />
      <p><b>Bite.</b> You found a lawn, and there is more of it. Fire again.</p>
    </li>
    <li>
      <Sketch rows={['~~~~', '~XX~', '~~~~']} lawns={['B2-C2']} misty />
      <p>
        <b>Ate.</b> That lawn is gone, and nothing grows beside it. Fire again. Eat all ten to win.
      </p>
    </li>
  </ol>
  <p class="plans">
    <b>Plan shots</b> while you wait: mark up to 20 cells, and they are fired in order on your turns,
    even when you are away. After a Bite the plan eats that lawn, or pauses for you if you prefer.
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

  b {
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
