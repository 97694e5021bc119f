<!-- @component A game as a challenged player sees it, before they have answered. -->
<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import { kindNamed } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import Message from '../../ui/Message.svelte';
  import HouseRules from '../HouseRules.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';
  import { seatName } from '../words/names.ts';
  import { termsOf } from '../words/terms.ts';
  import Answer from './Answer.svelte';

  const { live, game, title }: { live: LiveGame; game: Game; title: string } = $props();
</script>

<Message
  title={t('gameDialogs.challenge.title', { name: seatName(game, 0), title })}
  mood="honking"
>
  <p>{termsOf(game, kindNamed(game.kind))}.</p>
  <HouseRules {game} />
  <Answer {game} onaccepted={() => live.refresh()} onrefused={() => navigate('/')} />
</Message>
