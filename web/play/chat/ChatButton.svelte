<!-- @component Opens the chat, and shows when something in it is unread. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isOver, type Game } from '../../../shared/api/client/index.ts';
  import { startPoll } from '../../app/poll.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import { announce } from '../../ui/announcer.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { play } from '../../ui/sound.svelte.ts';
  import { seatName } from '../words/names.ts';
  import { Chat, textOf } from './chat.svelte.ts';

  const SHORTEST_POLL_MS = { open: 2000, closed: 30_000 };

  const { game, unreadLines }: { game: Game; unreadLines: number[] } = $props();
  const chat = untrack(() => new Chat(game.id));
  const isTheirs = ({ seat }: { seat: number }) => !game.yourSeats.includes(seat);
  const unread = $derived(
    chat.lines.filter((line) => line.number > chat.seen && isTheirs(line)).length,
  );
  let isOpen = $state(false);

  async function listen() {
    const heard = (await chat.read(isOpen)).filter(isTheirs);
    const last = heard.at(-1);
    if (last && !isOpen)
      announce(t('play.chat.heard', { name: seatName(game, last.seat), text: textOf(last) }));
    if (heard.some(({ type }) => type === 'honk')) play('honk');
    if (last) poll?.quicken();
  }

  /** While the game is polled, its answers say when a closed chat is worth reading. */
  const needsPoll = $derived(isOpen || isOver(game) || !!chat.error);
  $effect(() => {
    const hasUnread = unreadLines.length > 0;
    untrack(() => {
      if (!needsPoll && (hasUnread || unread > 0)) void listen();
    });
  });

  let poll: ReturnType<typeof startPoll> | undefined;
  $effect(() => {
    if (!needsPoll) return;
    const shortestMs = SHORTEST_POLL_MS[isOpen ? 'open' : 'closed'];
    poll = untrack(() => startPoll(listen, shortestMs));
    return poll.stop;
  });
</script>

<span class="row">
  <Button
    look="quiet"
    icon="chat"
    label={unread > 0 ? t('play.chat.unread', { count: unread }) : t('play.chat.title')}
    onclick={() => (isOpen = true)}
  />
  {#if unread > 0}<b aria-hidden="true">{Math.min(unread, 99)}</b>{/if}
</span>

{#if isOpen}
  <Lazy
    load={withWords(['gameDialogs'], () => import('./ChatDialog.svelte'))}
    props={{ game, chat, onsaid: () => poll?.quicken(), onclose: () => (isOpen = false) }}
  />
{/if}

<style>
  span {
    position: relative;
  }

  b {
    position: absolute;
    top: 0;
    right: 0;
    padding: 0 5px;
    border-radius: 9px;
    background: var(--danger);
    color: var(--paper);
    font-size: 0.75rem;
    pointer-events: none;
  }
</style>
