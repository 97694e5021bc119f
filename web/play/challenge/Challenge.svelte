<!-- @component A game as a challenged player sees it, before they have answered. -->
<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import type { DeclineReason } from '../../../shared/engine/core/decline-reasons.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import { kindNamed } from '../../games/kinds.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import BotBadge from '../../ui/BotBadge.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Message from '../../ui/Message.svelte';
  import HouseRules from '../HouseRules.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';
  import SeatGoose from '../SeatGoose.svelte';
  import { seatName } from '../words/names.ts';
  import { termsOf } from '../words/terms.ts';
  import Answer from './Answer.svelte';

  const { live, game, title }: { live: LiveGame; game: Game; title: string } = $props();
  let reason = $state<DeclineReason>();

  /** The game takes the place of this screen, so it is the one to say why. */
  function showGame(error: unknown) {
    live.writeError = error;
    void live.refresh();
  }
</script>

<Message title={t('gameDialogs.challenge.title', { name: seatName(game, 0), title })}>
  {#snippet portrait()}<SeatGoose {game} seat={0} mood="honking" />{/snippet}
  {#if game.seats[0]?.bot}<p><BotBadge /></p>{/if}
  <p>{termsOf(game, kindNamed(game.kind))}.</p>
  <HouseRules {game} />
  <Answer
    {game}
    {reason}
    onaccepted={() => live.refresh()}
    onrefused={() => navigate('/')}
    onbegun={showGame}
  />
  <Lazy
    load={withWords(['declined'], () => import('./ChooseReason.svelte'))}
    props={{ onchoose: (chosen?: DeclineReason) => (reason = chosen) }}
  />
</Message>
