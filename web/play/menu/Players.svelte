<!-- @component Who has each seat, and how it stands with them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isOver, type Game } from '../../../shared/api/client/index.ts';
  import { allOpponents } from '../../../shared/api/client/pages.ts';
  import type { GameSeat } from '../../../shared/api/game.ts';
  import { totalLeftMs } from '../../../shared/api/total-left.ts';
  import { api } from '../../app/api.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { locale, t } from '../../language/t.ts';
  import { isLocal } from '../../local/id.ts';
  import BotBadge from '../../ui/BotBadge.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { PLUMAGES } from '../../ui/plumages.ts';
  import { timeLeft } from '../../ui/time.ts';
  import Block from '../actions/Block.svelte';
  import { isOnHoliday } from '../clocks.ts';
  import SeatGoose from '../SeatGoose.svelte';
  import { hasCompany } from '../seats.ts';
  import { isYou, levelName, seatName } from '../words/names.ts';

  const { game }: { game: Game } = $props();
  let blocked = $state<string[]>([]);

  onMount(async () => {
    if (game.you === null || !hasCompany(game)) return;
    // If the list cannot be read, Block is offered again, which does no harm.
    const opponents = await allOpponents(api).catch(() => []);
    blocked.push(...opponents.filter((one) => one.blocked).map(({ id }) => id));
  });

  const dayOf = (time: string) =>
    new Date(time).toLocaleDateString(locale(), { month: 'long', day: 'numeric' });

  const nameOf = (seat: number) =>
    isYou(game, seat) ? t('gameDialogs.you') : seatName(game, seat);

  function factsOf(holder: GameSeat, seat: number): string {
    const { type, level, left, deadline, holidayUntil } = holder;
    const isLive = !isOver(game) && !left;
    const isAway = isLive && holidayUntil && isOnHoliday(holder, now.ms);
    const facts = [
      type !== 'person' && type !== 'bot' && t(`gameDialogs.players.vacancies.${type}`),
      level && t('gameDialogs.players.computer', { level: levelName(level) }),
      left && t('gameDialogs.players.left'),
      game.winners.includes(seat) && !game.unplayed && t('gameDialogs.players.won'),
      isAway && t('gameDialogs.players.holiday', { day: dayOf(holidayUntil) }),
      isLive && !isAway && deadline && timeLeft(deadline, now.ms),
    ];
    return facts.filter(Boolean).join(' · ');
  }
</script>

<ol aria-label={t('gameDialogs.players.label')}>
  {#each game.seats as holder, seat (seat)}
    {const { name, playerId: id } = $derived(holder)}
    {const total = $derived(isOver(game) || holder.left ? null : totalLeftMs(holder, now.ms))}
    <li class="row">
      <span class="goose" style:border-color={PLUMAGES[seat]?.colour}>
        <SeatGoose {game} {seat} mood={holder.left ? 'asleep' : 'calm'} />
      </span>
      <div class="grow">
        <p class="row">
          <b class="one-line">
            {#if id && !holder.deleted && session.player && !isLocal(game.id)}
              <a href="/players/{id}">{nameOf(seat)}</a>
            {:else}
              {name ? nameOf(seat) : t('gameDialogs.players.empty')}
            {/if}
          </b>
          {#if holder.bot}<BotBadge />{/if}
        </p>
        <p class="soft">{factsOf(holder, seat)}</p>
        {#if total !== null}
          {const end = $derived(new Date(now.ms + total).toISOString())}
          <p class="soft">{t('gameDialogs.players.total', { time: timeLeft(end, now.ms) })}</p>
        {/if}
      </div>
      {#if id && blocked.includes(id)}
        <p class="row soft"><Icon name="check" />{t('gameDialogs.players.blocked')}</p>
      {:else if id && name && game.you !== null && !game.yourSeats.includes(seat) && !holder.deleted}
        <Block player={{ id, name }} onblocked={() => blocked.push(id)} />
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    padding-bottom: 8px;
    border-bottom: 1px solid var(--line);
  }

  li {
    min-height: 50px;
    line-height: 1.2;
  }

  /* The ring has the seat's colour, which its pieces have on the board. */
  .goose {
    flex: none;
    width: 44px;
    padding: 2px;
    border: 3px solid;
    border-radius: 50%;
    outline: 1px solid var(--line);
  }
</style>
