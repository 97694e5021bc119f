<!-- @component Opens a record from a file, to replay or to play on. Replaying sends nothing. -->
<script lang="ts">
  import { replayed } from '../../../shared/api/replayed.ts';
  import type { Game } from '../../../shared/engine/core/game.ts';
  import { isOver } from '../../../shared/engine/core/position.ts';
  import { LIMITS } from '../../../shared/limits.ts';
  import {
    isMessage,
    message,
    type Message as Sentence,
  } from '../../../shared/messages/message.ts';
  import Page from '../../app/Page.svelte';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import { seatsWhere, type Seating } from '../../play/seats.ts';
  import { kindTitle, seatName } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import Message from '../../ui/Message.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { open } from './open.ts';
  import PlayOn from './PlayOn.svelte';
  import { Replay } from './replay.svelte.ts';
  import { reviewInBrowser } from './review-in-browser.ts';
  import Reviewer from './Reviewer.svelte';

  /** Reading this much is enough to tell that a file is too large. */
  const MOST_BYTES = 2 * LIMITS.recordBytes + 1;

  const task = new Task();
  let field = $state<HTMLInputElement>();
  let replay = $state.raw<Replay>();
  let isReplaying = $state(false);
  let refusal = $state.raw<Sentence>();

  async function read(file: File | undefined) {
    if (!file) return;
    refusal = undefined;
    await task.run(async () => {
      const opened = await open(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
      replay = undefined;
      if (isMessage(opened)) {
        refusal = message('review.file.refused', { file: file.name, reason: opened });
        return;
      }
      replay = new Replay(opened, readerOf(opened.game));
      isReplaying = isOver(opened.game);
    });
    // Otherwise the same file could not be chosen again after it was mended.
    if (field) field.value = '';
  }

  function ondrop(event: DragEvent) {
    event.preventDefault();
    void read(event.dataTransfer?.files[0]);
  }

  /** A file has no ids, so the reader is taken for its first person, in every seat of that name. */
  function readerOf(record: Game): Seating {
    const { game } = replayed(record, null);
    const first = game.seats.find(({ type }) => type === 'person');
    const yourSeats = seatsWhere(
      game,
      ({ type, name }) => type === 'person' && name === first?.name,
    );
    return { seats: game.seats, you: yourSeats[0] ?? null, yourSeats };
  }

  const address = location.href.replace(/^\w+:\/\//, '');
  const close = () => (replay = undefined);
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} />

{#key replay}
  {#if replay && isReplaying}
    <Reviewer {replay} review={reviewInBrowser}>
      {#snippet link(move)}
        <p>
          {t('review.link.fromFile', { address, move })}
        </p>
      {/snippet}
      <Button small look="quiet" onclick={close}>{t('review.file.another')}</Button>
    </Reviewer>
  {:else if replay}
    {const { game, whole, last } = $derived(replay)}
    <Page title={t('review.file.saved')}>
      <Message title={t('review.file.savedOf', { title: kindTitle(whole.kind) })}>
        <p>
          {t('review.file.summary', {
            names: game.seats.map((_, seat) => seatName(game, seat)),
            count: last,
          })}
        </p>
        <PlayOn {replay} />
        <Button onclick={() => (isReplaying = true)}>{t('review.file.replay')}</Button>
        <Button look="quiet" onclick={close}>{t('review.file.another')}</Button>
      </Message>
    </Page>
  {:else}
    <Page title={t('review.file.title')}>
      <Message title={t('review.file.title')} mood={refusal ? 'sad' : 'calm'}>
        <p>{t('review.file.purpose')}</p>
        <InlineError text={refusal ? t(refusal) : task.failure} />
        <Button look="primary" busy={task.busy} onclick={() => field?.click()}>
          {t('review.file.choose')}
        </Button>
        <input bind:this={field} type="file" hidden onchange={() => read(field?.files?.[0])} />
        <p class="soft">{t('review.file.drop')}</p>
      </Message>
    </Page>
  {/if}
{/key}
