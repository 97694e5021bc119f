<script lang="ts">
  import { range } from '../../../../shared/engine/core/lists.ts';
  import type { Jump } from '../../../../shared/games/snakes/board/squares.ts';
  import { lineOf } from './geometry.ts';

  const RUNG_GAP = 30;

  const { jump }: { jump: Jump } = $props();
  const { x, y, angle, length } = $derived(lineOf(jump));
  const count = $derived(Math.round(length / RUNG_GAP));
  const rungs = $derived(range(count).map((rung) => `M${((rung + 0.5) * length) / count} -15v30`));
  const d = $derived(`M0 -15h${length}M0 15h${length}${rungs.join('')}`);
</script>

<g transform="translate({x} {y}) rotate({angle})" fill="none" stroke-linecap="round">
  <path {d} stroke="var(--soil-dark)" stroke-width="11" />
  <path {d} stroke="#e2b269" stroke-width="6" />
</g>
