<!-- @component The score in full, the discard piles, and other hands once they are no secret. -->
<script lang="ts">
  import type { Game } from '../../../../shared/api/client/index.ts';
  import { roleName, times, withCopies } from '../../../../shared/games/evolution/describe.ts';
  import { cardName } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import type { EvolutionView } from '../../../../shared/games/evolution/types.ts';
  import { t } from '../../../language/t.ts';
  import { actor } from '../../../play/words/names.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Creature from '../art/Creature.svelte';
  import TraitArt from '../art/TraitArt.svelte';
  import ScoreSheet from './ScoreSheet.svelte';

  interface Props {
    game: Game<'evolution'>;
    view: EvolutionView;
    onclose: () => void;
  }

  const { game, view, onclose }: Props = $props();
</script>

<Dialog title={t('evolution.score.title')} {onclose}>
  <ScoreSheet {game} {view} />
  <p class="soft">
    {t('evolution.score.help')}
  </p>
  {#each view.players as { discards, hand }, seat (seat)}
    {const seen = $derived(hand.flatMap((card) => (card ? t(cardName(card)) : [])))}
    <h3>{t('evolution.score.pileOf', { ...actor(game, seat), count: discards.length })}</h3>
    {#if discards.length > 0}
      <ul class="row wrap">
        {#each withCopies(discards.map(({ trait }) => trait)) as [trait, copies] (trait)}
          <li class="row">
            {#if trait}<TraitArt {trait} />{:else}<span><Creature {seat} /></span>{/if}
            {t(times(roleName(trait), copies))}
          </li>
        {/each}
      </ul>
    {/if}
    {#if seen.length > 0 && (seat !== view.you || view.phase === 'over')}
      <p class="soft">{t('evolution.score.inHand', { cards: seen.join(', ') })}</p>
    {/if}
  {/each}
</Dialog>

<style>
  h3 {
    font-size: 0.9375rem;
  }

  li {
    --emblem: 24px;
    gap: 4px;
    font-size: 0.8125rem;
  }

  span {
    width: 32px;
  }
</style>
