<!-- @component The yards in a replay: side by side, or on a phone one at a time. -->
<script lang="ts">
  import type { VerdictDetail } from '../../../../shared/games/lawns/odds/schemas.ts';
  import { opponentOf } from '../../../../shared/games/lawns/state.ts';
  import { cellNamed } from '../../../../shared/games/lawns/yard/cell.ts';
  import { percent } from '../../../language/numbers.ts';
  import { t } from '../../../language/t.ts';
  import { actor } from '../../../play/words/names.ts';
  import Button from '../../../ui/Button.svelte';
  import type { TableModel } from '../../types.ts';
  import ShotYard from '../firing/ShotYard.svelte';
  import Tally from '../firing/Tally.svelte';
  import { yardNow } from '../firing/yard-now.ts';
  import BestArt from './BestArt.svelte';

  const { table }: { table: TableModel<'lawns'> } = $props();

  const own = $derived(table.game.you ?? 0);
  const shot = $derived(table.shown.findLast((event) => event.type === 'shot'));
  const underFire = $derived(shot ? opponentOf(shot.seat) : own);
  const titleOf = (seat: number) => t('lawns.yard', actor(table.game, seat));
  /** The yard that a phone shows. The reader may swap it, until the next shot. */
  let inView = $derived(shot ? opponentOf(shot.seat) : own);
  const verdict = $derived(table.replay?.verdict);
  const best = $derived(verdict?.best.type === 'fire' ? verdict.best.cell : undefined);
  const better = $derived(best && best !== shot?.cell ? cellNamed(best) : null);

  function oddsInWords({ odds, bestOdds }: VerdictDetail) {
    const played = t('lawns.advice.odds', { cell: shot?.cell ?? '', chance: percent(odds) });
    return better === null ? played : `${played}, ★ ${best} ${percent(bestOdds)}`;
  }
</script>

<div class="yards">
  {#each [opponentOf(own), own] as seat (seat)}
    {const isUnderFire = $derived(seat === underFire)}
    {const yard = $derived(yardNow(table, seat))}
    {const title = $derived(titleOf(seat))}
    <div class={['side', { away: seat !== inView }]}>
      <div class="tally row"><Tally {title} eaten={yard.eaten} /></div>
      <div class="ground">
        <ShotYard
          yard={{ ...yard, lastShots: isUnderFire ? yard.lastShots.slice(-1) : [] }}
          label={title}
          small={false}
          advise={(cell) => (isUnderFire && cell === better ? t('lawns.cells.better') : undefined)}
        >
          {#snippet advice()}
            {#if isUnderFire && better !== null}<BestArt cell={better} />{/if}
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
    height: 28px;
  }

  p {
    height: 28px;
    line-height: 28px;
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
