<!-- @component The score in full, the discard piles, and other hands once they are no secret. -->
<script lang="ts">
  import type { Game } from '../../../../shared/api/client/index.ts';
  import { roleName, times, withCopies } from '../../../../shared/games/evolution/describe.ts';
  import { cardName } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import type { EvolutionView } from '../../../../shared/games/evolution/types.ts';
  import { counted } from '../../../../shared/messages/english.ts';
  import { whose } from '../../../play/words/names.ts';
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

<Dialog title="Score and discards" {onclose}>
  <ScoreSheet {game} {view} />
  <p class="soft">
    An animal scores 2, a trait or link 1, and each extra food that it needs 1. The discard pile is
    counted in the same way, and breaks a tie.
  </p>
  {#each view.players as { discards, hand }, seat (seat)}
    {const seen = $derived(hand.flatMap((card) => (card ? cardName(card) : [])))}
    <h3>{whose(game, seat)} pile: {counted(discards.length, 'card')}</h3>
    {#if discards.length > 0}
      <ul class="row wrap">
        {#each withCopies(discards.map(({ trait }) => trait)) as [trait, copies] (trait)}
          <li class="row">
            {#if trait}<TraitArt {trait} />{:else}<span><Creature {seat} /></span>{/if}
            {times(roleName(trait), copies)}
          </li>
        {/each}
      </ul>
    {/if}
    {#if seen.length > 0 && (seat !== view.you || view.phase === 'over')}
      <p class="soft">In hand: {seen.join(', ')}.</p>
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
