<!-- @component The frame around a board. On a shared device it also guards each seat's secrets. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isMyTurn, isOver, type Game } from '../../../shared/api/client/index.ts';
  import Page from '../../app/Page.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import type { KindEntry, KindPage, TableModel } from '../../games/types.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import { clearAnnouncements } from '../../ui/announcer.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { overdueSeats } from '../clocks.ts';
  import GameBar from './GameBar.svelte';
  import GameErrors from './GameErrors.svelte';
  import OfferSignInLink from '../joining/OfferSignInLink.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';
  import { isPassedAround, opponentsOf } from '../words/names.ts';
  import Seat from './Seat.svelte';
  import { hasCompany, isOut, keepsSecrets } from '../seats.ts';
  import { statusInWords, waitsForMe } from '../words/status.ts';

  interface Props {
    live: LiveGame;
    game: Game;
    entry: KindEntry;
    kind: KindPage;
  }

  const { live, game, entry, kind }: Props = $props();

  const you = $derived(game.you);
  const nextSeat = $derived(
    game.waitingFor.find((seat) => game.yourSeats.includes(seat)) ?? you ?? 0,
  );
  const hasSecrets = untrack(() => keepsSecrets(kind, game));
  /** Whoever opens a shared game may not be the one whose turn it is, so it starts covered. */
  let uncovered = $state(!hasSecrets);
  let table = $state.raw<TableModel>();
  const isCovered = $derived(isPassedAround(game) && !uncovered && !isOver(game));

  /** The tab must not give away an ending that is still being played out. */
  const standing = $derived(
    isOver(game) && table?.pending.length ? t('play.status.watch') : statusInWords(game),
  );
  const isPlaying = $derived(you !== null && !isOver(game) && !isOut(game));
  const isOverdue = $derived(you !== null && overdueSeats(game, now.ms).length > 0);
  let hasActed = false;
  /** It stays true, or the board would change its size with every turn. */
  let hasBegunToWait = $state(false);

  $effect(() => {
    if (live.busy) hasActed = true;
    const othersAreAwaited = game.status === 'waiting' || (hasCompany(game) && hasActed);
    if (!isMyTurn(game) && othersAreAwaited) hasBegunToWait = true;
  });

  /**
   * After a failure the board is covered even if it has no secrets, since the cover's button
   * retries.
   */
  async function takeSeat() {
    uncovered = await live.sitAt(nextSeat);
  }

  function passOn() {
    if (!hasSecrets) return void takeSeat();
    uncovered = false;
    clearAnnouncements();
  }
</script>

<Page title="{standing} · {opponentsOf(game)}" calling={waitsForMe(game)} layout="table">
  {#snippet bar()}<GameBar {live} {game} {entry} {kind} {table} />{/snippet}
  <GameErrors {live} />
  {#if game.inviteUrl && !isOver(game)}
    <Lazy
      load={withWords(['gameDialogs'], () => import('../joining/Invitation.svelte'))}
      props={{ game, url: game.inviteUrl }}
    />
  {/if}
  <!-- A phone has room for one of these. -->
  {#if isOverdue}
    <Lazy
      load={withWords(['gameDialogs'], () => import('../actions/Overdue.svelte'))}
      props={{ live, game }}
    />
  {:else if session.isNew && isPlaying && (hasCompany(game) || hasBegunToWait)}
    <OfferSignInLink ondone={() => (session.isNew = false)} />
  {:else if hasBegunToWait && isPlaying && !live.getsNotices}
    <Lazy load={() => import('../../screens/notices/OfferNotices.svelte')} props={{}} />
  {/if}
  {#if isCovered}
    <Lazy
      load={withWords(['gameDialogs'], () => import('./HandOver.svelte'))}
      props={{ game, seat: nextSeat, busy: live.busy, onready: takeSeat }}
    />
  {:else}
    {#key you}<Seat
        {live}
        {game}
        {kind}
        ontable={(shown) => (table = shown)}
        onpass={passOn}
      />{/key}
  {/if}
</Page>
