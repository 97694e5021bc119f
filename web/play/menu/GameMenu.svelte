<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import { explain } from '../../app/explain-error.ts';
  import { kindNamed } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import { isLocal } from '../../local/id.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { speaker, toggleMute } from '../../ui/sound.svelte.ts';
  import { giveMoreTime } from '../actions/clock-writes.ts';
  import ToLeague from '../actions/ToLeague.svelte';
  import HouseRules from '../HouseRules.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';
  import { isOut } from '../seats.ts';
  import { termsOf } from '../words/terms.ts';
  import Players from './Players.svelte';
  import WatchLink from './WatchLink.svelte';

  interface Props {
    live: LiveGame;
    game: Game;
    title: string;
    onclose: () => void;
  }

  const { live, game, title, onclose }: Props = $props();
  const isPlaying = $derived(game.status === 'active' && game.you !== null && !isOut(game));
  const othersClockRuns = $derived(
    game.seats.some(({ deadline }, seat) => deadline && !game.yourSeats.includes(seat)),
  );
  let hasGivenTime = $state(false);

  async function giveTime() {
    hasGivenTime = await live.writeIfUnchanged(giveMoreTime);
  }
</script>

<Dialog {title} {onclose}>
  <p class="soft">
    {termsOf(game, kindNamed(game.kind))}.
    {#if game.practice}{t('gameDialogs.menu.practice')}{/if}
  </p>
  <HouseRules {game} />
  <Players {game} />
  <InlineError text={live.writeError ? explain(live.writeError).advice : ''} />
  {#if isPlaying && othersClockRuns && !game.leagueId}
    <Button
      icon={hasGivenTime ? 'check' : 'clock'}
      disabled={hasGivenTime}
      busy={live.busy}
      onclick={giveTime}
    >
      {hasGivenTime ? t('gameDialogs.menu.timeGiven') : t('gameDialogs.giveTime')}
    </Button>
  {/if}
  {#if game.leagueId}<ToLeague id={game.leagueId} />{/if}
  {#if isLocal(game.id)}
    <Lazy load={() => import('../../screens/device/GameActions.svelte')} props={{ game }} />
  {:else if game.you !== null}
    <WatchLink {live} url={game.watchUrl} />
  {/if}
  <Button icon={speaker.muted ? 'muted' : 'sound'} onclick={toggleMute}>
    {t(speaker.muted ? 'gameDialogs.menu.soundOn' : 'gameDialogs.menu.soundOff')}
  </Button>
</Dialog>
