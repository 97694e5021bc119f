<!-- @component The one label on the map: a strike's style and result, clear of both mechs. -->
<script lang="ts">
  import { columnOf, rowOf } from '../../../../shared/games/mechs/map/tile.ts';
  import type { Struck } from '../../../../shared/games/mechs/types.ts';
  import { t } from '../../../language/t.ts';
  import { STYLE_SIGNS } from '../actions.ts';

  const { strike }: { strike: Struck } = $props();

  const { from, at, style, result, reaction, damage } = $derived(strike);
  const rows = $derived([from, at, reaction?.type === 'dodge' ? reaction.to : at].map(rowOf));
  const row = $derived(Math.min(...rows) > 0 ? Math.min(...rows) - 1 : Math.max(...rows) + 1);
  const across = $derived((columnOf(from) + columnOf(at) + 1) / 2);
  const answer = $derived(result === 'hit' ? reaction && 'cornered' : result);
</script>

<p class="strike-label" aria-hidden="true" style:--row={row} style:--across={across}>
  <b>{STYLE_SIGNS[style]} {t(`mechs.styles.${style}`)}</b>
  <span>{answer && t(`mechs.map.results.${answer}`)} {damage ? `−${damage}` : ''}</span>
</p>

<style>
  p {
    position: absolute;
    top: calc((var(--row) + 0.5) * var(--tile));
    left: clamp(94px, var(--across) * var(--tile), 100% - 94px);
    display: flex;
    overflow: hidden;
    border: 1.5px solid var(--spark);
    border-radius: 6px;
    background: var(--night);
    box-shadow: 0 0 12px #ffe45e66;
    font-size: 0.8125rem;
    font-weight: 700;
    white-space: nowrap;
    translate: -50% -50%;
    pointer-events: none;
  }

  b,
  span {
    padding: 2px 5px;
  }

  b {
    background: var(--spark);
    color: var(--night);
    text-transform: uppercase;
  }
</style>
