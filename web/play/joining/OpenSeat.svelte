<!-- @component A game with a seat to take: who is in it, and on what terms. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Game } from '../../../shared/api/client/index.ts';
  import { kindNamed } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import HouseRules from '../HouseRules.svelte';
  import SeatGoose from '../SeatGoose.svelte';
  import { opponentsOf, titleOf } from '../words/names.ts';
  import { termsOf } from '../words/terms.ts';

  const { game, children }: { game: Game; children?: Snippet } = $props();
</script>

<div class="seat row">
  <span class="avatar"><SeatGoose {game} seat={0} mood="honking" /></span>
  <div class="grow">
    <p class="one-line"><b>{game.you === null ? opponentsOf(game) : t('home.yourGame')}</b></p>
    <p class="soft">
      {titleOf(game, kindNamed(game.kind))} · {termsOf(game, kindNamed(game.kind))}
    </p>
  </div>
  {@render children?.()}
</div>
<HouseRules {game} />

<style>
  .seat {
    gap: var(--gap);
    line-height: 1.3;
  }
</style>
