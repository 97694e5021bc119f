<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import { LIMITS } from '../../../shared/limits.ts';
  import { api } from '../../app/api.ts';
  import { explain } from '../../app/explain-error.ts';
  import IfSuspended from '../../app/session/IfSuspended.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { play } from '../../ui/sound.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';
  import SeatGoose from '../SeatGoose.svelte';
  import Report from '../actions/Report.svelte';
  import { seatName } from '../words/names.ts';
  import { textOf, type Chat } from './chat.svelte.ts';

  interface Props {
    game: Game;
    chat: Chat;
    onsaid: () => void;
    onclose: () => void;
  }

  const { game, chat, onsaid, onclose }: Props = $props();
  const task = new Task();
  const staleness = $derived(
    chat.error ? t('gameDialogs.chat.stale', { error: explain(chat.error).title }) : '',
  );
  const isSuspended = $derived(!!session.player?.suspended);
  let text = $state('');

  function send(event: SubmitEvent) {
    event.preventDefault();
    const said = text;
    if (!said.trim()) return;
    void task.run(async () => {
      await chat.say({ text: said });
      // Whatever was typed meanwhile is kept.
      if (text.startsWith(said)) text = text.slice(said.length);
      onsaid();
    });
  }

  const honk = () =>
    task.run(async () => {
      await chat.say({ honk: true });
      play('honk');
      onsaid();
    });

  const report = (number: number) =>
    api.request('POST /games/{id}/chat/reports', { params: { id: game.id }, body: { number } });
</script>

<Dialog title={t('play.chat.title')} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, so a keyboard must reach it.) -->
  <div class="lines" role="log" aria-label={t('gameDialogs.chat.lines')} tabindex="0">
    <ol class="stack">
      {#each chat.lines as line (line.number)}
        {const { seat, type, at } = $derived(line)}
        {const isMine = $derived(game.yourSeats.includes(seat))}
        <li class={['row', type, { mine: isMine }]}>
          <span class="goose">
            <SeatGoose {game} {seat} mood={type === 'honk' ? 'honking' : 'calm'} />
          </span>
          <div>
            <p class="soft">
              {isMine ? t('gameDialogs.you') : seatName(game, seat)}
              <span aria-live="off">· {timeAgo(at, now.ms)}</span>
            </p>
            <p class="said" dir="auto">{textOf(line)}</p>
          </div>
          {#if !isMine && type !== 'honk' && !isSuspended}
            <Report type="chat" text={line.text} send={() => report(line.number)} />
          {/if}
        </li>
      {:else}
        <li class="soft">
          {chat.isWhole ? t('gameDialogs.chat.empty') : t('shell.loading')}
        </li>
      {/each}
    </ol>
  </div>
  <InlineError text={task.failure || staleness} />
  {#if isSuspended}
    <IfSuspended />
  {:else}
    <form class="row" onsubmit={send}>
      <Button small busy={task.busy} onclick={honk}>{t('gameDialogs.chat.honk')}</Button>
      <input
        bind:value={text}
        aria-label={t('gameDialogs.chat.field')}
        placeholder={t('gameDialogs.chat.placeholder')}
        maxlength={LIMITS.chatLineLength}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
      />
      <Button
        submit
        look="primary"
        icon="arrow"
        label={t('gameDialogs.chat.send')}
        busy={task.busy}
      />
    </form>
  {/if}
</Dialog>

<style>
  /* Reversed, a box starts at its end and stays there as lines are added. */
  .lines {
    display: flex;
    flex-direction: column-reverse;
    height: min(50dvh, 360px);
    overflow-y: auto;
  }

  li {
    align-items: end;
  }

  .mine {
    flex-direction: row-reverse;
  }

  .goose {
    flex: none;
    width: 32px;
  }

  .mine .goose {
    scale: -1 1;
  }

  li > :global(.button) {
    color: var(--soft-ink);
  }

  li div {
    overflow: hidden;
    padding: 4px 10px 6px;
    border-radius: 12px;
    background: var(--sunken);
  }

  .mine div {
    background: var(--accent-wash);
  }

  li div .soft {
    font-size: 0.75rem;
  }

  .honk .said {
    font: 700 1.25rem var(--display);
  }

  input {
    padding: 0 8px;
  }

  ::placeholder {
    font-size: 0.875rem;
  }

  form {
    gap: 6px;
  }

  form > :global(.button) {
    flex: none;
    min-height: 42px;
  }
</style>
