<script lang="ts">
  import {
    DAMAGE,
    MOST_QUIET_TURNS,
    MOST_TURNS,
    MOVEMENT,
    SMOKE_RANGE,
  } from '../../../shared/games/mechs/constants.ts';
  import Sketch from './Sketch.svelte';

  const BY_ONE = { seat: 0, mech: 1 } as const;
  const STRIKE = { type: 'struck', target: 2, from: 'B2', at: 'C2', style: 'high' } as const;
</script>

<p>
  Destroy the other side’s mechs. In your turn each of yours has <b>two actions</b> (●●) and
  <b>one reaction</b> (◆), to spend in any order. Points do not carry over.
</p>
<ul class="stack">
  <li>
    <Sketch
      rows={['..1.', '.#..', '.:..']}
      deed={{ type: 'moved', ...BY_ONE, path: ['A3', 'A2', 'A1', 'B1', 'C1'] }}
    />
    <p>
      <b>Move,</b> once a turn: up to {MOVEMENT} steps across or down. Rubble counts as two, and walls
      and mechs block.
    </p>
  </li>
  <li>
    <Sketch
      rows={['....', '.12.', '....']}
      deed={{ ...STRIKE, ...BY_ONE, result: 'hit', damage: DAMAGE }}
    />
    <p><b>Strike</b> an enemy beside you, high, mid or low, for {DAMAGE} damage.</p>
  </li>
  <li>
    <Sketch rows={['....', '.1.2', '....']} smoke={[{ seat: 0, at: 'B2' }]} />
    <p>
      <b>Smoke,</b> twice a game, up to {SMOKE_RANGE} steps away. Until your next turn, any mech in it
      takes half damage.
    </p>
  </li>
  <li>
    <Sketch
      rows={['....', '.12.', '....']}
      reaction={{ type: 'dodge', styles: ['high', 'mid'], to: 'A2' }}
    />
    <p>
      <b>Dodge</b> is a reaction to two styles: you step aside unhurt, unless your tile is taken by then.
      Move after setting it, and you must set it again.
    </p>
  </li>
  <li>
    <Sketch rows={['....', '.12.', '....']} reaction={{ type: 'counter', style: 'low' }} />
    <p><b>Counter</b> is a reaction to one style: the striker takes the damage instead of you.</p>
  </li>
</ul>
<p>A reaction is secret until it fires. It fires once, and lasts until your next turn.</p>
<p>
  After {MOST_TURNS / 2} turns each, or {MOST_QUIET_TURNS / 2} each without a strike, the side with more
  hit points wins.
</p>

<style>
  ul {
    margin: var(--gap) 0;
  }

  li {
    display: grid;
    grid-template-columns: 104px 1fr;
    align-items: center;
    gap: 14px;
  }

  p {
    font-size: 0.9375rem;
    line-height: 1.3;
  }
</style>
