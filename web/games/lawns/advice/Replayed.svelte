<!-- @component The yards in a replay: side by side, or on a phone one at a time. -->
<script lang="ts">
  import type { VerdictDetail } from '../../../../shared/games/lawns/odds/schemas.ts';
  import { opponentOf } from '../../../../shared/games/lawns/state.ts';
  import { cellName, cellNamed } from '../../../../shared/games/lawns/yard/cell.ts';
  import { percent } from '../../../language/numbers.ts';
  import { t } from '../../../language/t.ts';
  import { actor } from '../../../play/words/names.ts';
  import Button from '../../../ui/Button.svelte';
  import type { TableModel } from '../../types.ts';
  import ShotYard from '../firing/ShotYard.svelte';
  import Tally from '../firing/Tally.svelte';
  import { yardNow } from '../firing/yard-now.ts';
  import BestArt, { cellsFiredBy } from './BestArt.svelte';

  const { table }: { table: TableModel<'lawns'> } = $props();

  const own = $derived(table.game.you ?? 0);
  const shot = $derived(table.shown.findLast((event) => event.type === 'shot'));
  const underFire = $derived(shot ? opponentOf(shot.seat) : own);
  const titleOf = (seat: number) => t('lawns.yard', actor(table.game, seat));
  /** The yard that a phone shows. The reader may swap it, until the next shot. */
  let inView = $derived(shot ? opponentOf(shot.seat) : own);
  const verdict = $derived(table.replay?.verdict);
  const salvo = $derived(table.shown.findLast((event) => event.type === 'salvo'));
  const fired = $derived((salvo?.cells ?? (shot ? [shot.cell] : [])).map(cellNamed));
  const better = $derived(cellsFiredBy(verdict?.best).filter((cell) => !fired.includes(cell)));

  function oddsInWords({ odds, bestOdds }: VerdictDetail) {
    const chance = percent(odds);
    const played = salvo
      ? t('lawnsSalvo.odds', { chance })
      : t('lawns.advice.odds', { cell: shot?.cell ?? '', chance });
    const best = ['★', ...(salvo ? [] : better.map(cellName)), percent(bestOdds)].join(' ');
    return better.length > 0 ? `${played}, ${best}` : played;
  }
</script>

<div class="yards">
  {#each [opponentOf(own), own] as seat (seat)}
    {const isUnderFire = $derived(seat === underFire)}
    {const yard = $derived(yardNow(table, seat))}
    {const title = $derived(titleOf(seat))}
    <div class={['side', { away: seat !== inView }]}>
      <div class="tally row"><Tally {title} {yard} /></div>
      <div class="ground">
        <ShotYard
          yard={{ ...yard, lastShots: isUnderFire ? fired : [] }}
          label={title}
          small={false}
          advise={(cell) =>
            isUnderFire && better.includes(cell) ? t('lawns.cells.better') : undefined}
        >
          {#snippet advice()}
            {#each isUnderFire ? better : [] as cell (cell)}<BestArt {cell} />{/each}
          {/snippet}
        </ShotYard>
        <p class="soft">
          {#if isUnderFire && verdict}{oddsInWords(verdict.detail as VerdictDetail)}{/if}
        </p>
      </div>
    </div>
  {/each}
  <div class="swap">
    <Button small icon="swap" onclick={() => (inView = opponentOf(inView))}>
      {titleOf(opponentOf(inView))}
    </Button>
  </div>
</div>

<style>
  .yards {
    display: flex;
    justify-content: center;
    gap: 0 4cqw;
  }

  .side {
    width: min(48cqw, 100cqh - 56px);
  }

  .tally {
    min-height: 28px;
  }

  p {
    min-height: 28px;
    padding-top: 4px;
    text-align: center;
  }

  .swap {
    display: none;
  }

  @container (max-width: 600px) {
    .yards {
      flex-direction: column;
      align-items: center;
    }

    .side {
      width: min(100cqw, 100cqh - 98px);
    }

    .away {
      display: none;
    }

    .swap {
      display: block;
    }
  }
</style>
