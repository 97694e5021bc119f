<script lang="ts">
  import {
    DAMAGE,
    MOST_QUIET_TURNS,
    MOST_TURNS,
    MOVEMENT,
    SMOKE_RANGE,
  } from '../../../shared/games/mechs/constants.ts';
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import Sketch from './Sketch.svelte';

  const BY_ONE = { seat: 0, mech: 1 } as const;
  const STRIKE = { type: 'struck', target: 2, from: 'B2', at: 'C2', style: 'high' } as const;
</script>

<p><Rich message={message('mechsRules.goal')} /></p>
<ul class="stack">
  <li>
    <Sketch
      rows={['..1.', '.#..', '.:..']}
      deed={{ type: 'moved', ...BY_ONE, path: ['A3', 'A2', 'A1', 'B1', 'C1'] }}
    />
    <p><Rich message={message('mechsRules.move', { steps: MOVEMENT })} /></p>
  </li>
  <li>
    <Sketch
      rows={['....', '.12.', '....']}
      deed={{ ...STRIKE, ...BY_ONE, result: 'hit', damage: DAMAGE }}
    />
    <p><Rich message={message('mechsRules.strike', { damage: DAMAGE })} /></p>
  </li>
  <li>
    <Sketch rows={['....', '.1.2', '....']} smoke={[{ seat: 0, at: 'B2' }]} />
    <p><Rich message={message('mechsRules.smoke', { steps: SMOKE_RANGE })} /></p>
  </li>
  <li>
    <Sketch
      rows={['....', '.12.', '....']}
      reaction={{ type: 'dodge', styles: ['high', 'mid'], to: 'A2' }}
    />
    <p><Rich message={message('mechsRules.dodge')} /></p>
  </li>
  <li>
    <Sketch rows={['....', '.12.', '....']} reaction={{ type: 'counter', style: 'low' }} />
    <p><Rich message={message('mechsRules.counter')} /></p>
  </li>
</ul>
<p>{t('mechsRules.secret')}</p>
<p>{t('mechsRules.limit', { turns: MOST_TURNS / 2, quietTurns: MOST_QUIET_TURNS / 2 })}</p>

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
