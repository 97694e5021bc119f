<!-- @component The slots and their figures, as large as fits in its parent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { COLUMNS, figureName, ROWS, slotName } from '../../../../shared/games/shapes/figures.ts';
  import type { FieldView } from '../../../../shared/games/shapes/types.ts';
  import { t } from '../../../language/t.ts';
  import Grid from '../../../ui/Grid.svelte';
  import FigureArt from './FigureArt.svelte';

  interface Props {
    label: string;
    /** Null while it is blank. */
    field: FieldView | null;
    onchoose?: (slot: number) => void;
    onkey?: (key: string) => boolean;
    /** Shown in the middle of a blank field. */
    children: Snippet;
  }

  const { label, field, onchoose, onkey, children }: Props = $props();

  const figureIn = (slot: number) => field?.figures.find((figure) => figure.slot === slot);
  const isRuledOut = (slot: number) => field?.choices?.includes(slot) === false;
  const verdictOn = (slot: number): 'right' | 'wrong' | undefined =>
    slot === field?.miss?.newest ? 'right' : slot === field?.miss?.slot ? 'wrong' : undefined;

  function describe(slot: number) {
    const figure = figureIn(slot);
    const name = slotName(slot);
    if (!figure) return field ? t('shapes.field.empty', { slot: name }) : name;
    const mark = verdictOn(slot) ?? (isRuledOut(slot) ? 'ruledOut' : 'none');
    return t('shapes.field.filled', { slot: name, figure: figureName(figure), mark });
  }
</script>

<div class="room">
  <div class="field">
    <Grid {label} rows={ROWS} columns={COLUMNS} {describe} {onchoose} {onkey}>
      {#snippet content(slot)}
        {const figure = $derived(figureIn(slot))}
        {#if figure}<FigureArt {figure} faded={isRuledOut(slot)} verdict={verdictOn(slot)} />{/if}
      {/snippet}
    </Grid>
    {#if !field}<div class="blank">{@render children()}</div>{/if}
  </div>
</div>

<style>
  .room {
    height: 100%;
    container-type: size;
  }

  .field {
    position: relative;
    width: min(100cqw, 100cqh * 5 / 6);
    aspect-ratio: 5 / 6;
    margin: 0 auto;
    border: 5px solid var(--card);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow:
      0 0 0 1.5px var(--line),
      var(--shadow);
  }

  .blank {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 8px;
    padding: 24px;
    text-align: center;
    pointer-events: none;
  }
</style>
