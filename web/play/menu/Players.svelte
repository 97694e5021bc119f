<!-- @component Who has each seat, and how it stands with them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isOver, type Game } from '../../../shared/api/client/index.ts';
  import { allOpponents } from '../../../shared/api/client/pages.ts';
  import type { GameSeat } from '../../../shared/api/game.ts';
  import { api } from '../../app/api.ts';
  import Goose from '../../ui/Goose.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { timeLeft } from '../../ui/time.ts';
  import Block from '../actions/Block.svelte';
  import { isOnHoliday } from '../clocks.ts';
  import { hasCompany } from '../seats.ts';
  import { who } from '../words/names.ts';

  const VACANCIES: Partial<Record<GameSeat['type'], string>> = {
    invite: 'Kept for a friend',
    anyone: 'Open to anyone',
    challenge: 'Challenged',
  };

  const { game }: { game: Game } = $props();
  let blocked = $state<string[]>([]);

  onMount(async () => {
    if (game.you === null || !hasCompany(game)) return;
    // If the list cannot be read, Block is offered again, which does no harm.
    const opponents = await allOpponents(api).catch(() => []);
    blocked.push(...opponents.filter((one) => one.blocked).map(({ id }) => id));
  });

  const dayOf = (time: string) =>
    new Date(time).toLocaleDateString('en', { month: 'long', day: 'numeric' });

  function factsOf(holder: GameSeat, seat: number): string {
    const { type, level, left, deadline, holidayUntil } = holder;
    const isLive = !isOver(game) && !left;
    const isAway = isLive && holidayUntil && isOnHoliday(holder, now.ms);
    const facts = [
      VACANCIES[type],
      level && `Computer, ${level}`,
      left && 'Has left the game',
      game.winners.includes(seat) && 'Won',
      isAway && `On holiday until ${dayOf(holidayUntil)}`,
      isLive && !isAway && deadline && timeLeft(deadline, now.ms),
    ];
    return facts.filter(Boolean).join(' · ');
  }
</script>

<ol aria-label="Players">
  {#each game.seats as holder, seat (seat)}
    {const { name, playerId: id } = $derived(holder)}
    <li class="row">
      <span class="goose"><Goose plumage={seat} mood={holder.left ? 'asleep' : 'calm'} /></span>
      <div class="grow">
        <p class="one-line"><b>{name ? who(game, seat) : 'An empty seat'}</b></p>
        <p class="soft">{factsOf(holder, seat)}</p>
      </div>
      {#if id && blocked.includes(id)}
        <p class="row soft"><Icon name="check" />Blocked</p>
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
    min-height: 46px;
    line-height: 1.2;
  }

  .goose {
    width: 36px;
  }
</style>
