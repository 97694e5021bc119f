<!-- @component A `Grid` that speaks of a yard's cells, in place of its own numbers. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { at } from '../../../../shared/engine/core/lists.ts';
  import type { Size } from '../../../../shared/games/lawns/variant.ts';
  import { allCells } from '../../../../shared/games/lawns/yard/cell.ts';
  import Grid from '../../../ui/Grid.svelte';

  type Props = Omit<ComponentProps<typeof Grid>, 'rows' | 'columns'> & { size: Size };

  const { size, label, describe, onchoose, onarrive, onkey, content: inCell }: Props = $props();
  const cells = $derived(allCells(size));
  let grid: Grid;

  export const focus = () => grid.focus();
</script>

<Grid
  bind:this={grid}
  {label}
  rows={size.height}
  columns={size.width}
  describe={(index) => describe(at(cells, index))}
  onchoose={onchoose && ((index, input) => onchoose(at(cells, index), input))}
  onarrive={(index) => onarrive?.(at(cells, index))}
  onkey={(key, index) => onkey?.(key, at(cells, index)) ?? false}
>
  {#snippet content(index)}{@render inCell?.(at(cells, index))}{/snippet}
</Grid>
