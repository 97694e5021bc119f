<!-- @component A game as a challenged player sees it, before they have answered. -->
<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import { navigate } from '../../app/router.svelte.ts';
  import Message from '../../ui/Message.svelte';
  import { termsOf } from '../clocks.ts';
  import type { LiveGame } from '../live-game.svelte.ts';
  import { seatName, titleOf } from '../names.ts';
  import Answer from './Answer.svelte';

  const { live, game }: { live: LiveGame; game: Game } = $props();
</script>

<Message title="{seatName(game, 0)} challenges you to {titleOf(game)}" mood="honking">
  <p>{termsOf(game)}.</p>
  <Answer {game} onaccepted={() => live.refresh()} onrefused={() => navigate('/')} />
</Message>
