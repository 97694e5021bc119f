<!-- @component A token on the board, which travels to where it stands. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from '../../../ui/reduced-motion.ts';
  import { journeyOf, type Step } from '../piece-path.ts';
  import { standOf, type Point } from './geometry.ts';
  import Token from './Token.svelte';

  interface Props {
    seat: number;
    squares: number[];
    /** This piece's latest step, if it was taken while the board was on show. */
    step?: Step;
    isNext: boolean;
    hasLeft: boolean;
  }

  const { seat, squares, step, isNext, hasLeft }: Props = $props();
  const stand = $derived(standOf(seat, squares));
  const stepNumber = $derived(step?.number ?? 0);
  const placed = ({ x, y }: Point) => `${x}px ${y}px`;
  let piece: SVGGElement;
  let lastNumber = 0;

  $effect(() => {
    // A replay can also go backwards.
    const isOnward = stepNumber > lastNumber;
    lastNumber = stepNumber;
    if (isOnward && !prefersReducedMotion()) return untrack(travel);
  });

  function travel() {
    if (!step) return;
    const { via, ...timing } = journeyOf(step);
    const points = [standOf(seat, squares.with(seat, step.from)), ...via, stand];
    const easing = step.type === 'threw' ? 'linear' : 'ease-in-out';
    const animation = piece.animate(
      { translate: points.map(placed) },
      { ...timing, easing, fill: 'backwards' },
    );
    return () => animation.cancel();
  }
</script>

<g bind:this={piece} data-seat={seat} style:translate={placed(stand)} opacity={hasLeft ? 0.4 : 1}>
  <g class="size" style:scale={stand.scale}><Token {seat} {isNext} /></g>
</g>

<style>
  .size {
    transition: scale 300ms;
  }
</style>
