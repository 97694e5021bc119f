<!-- @component Seats, options and clock for a game of any kind. The server judges them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Game } from '../../../shared/api/client/index.ts';
  import { range } from '../../../shared/engine/core/lists.ts';
  import { api } from '../../app/api.ts';
  import { draft } from '../../app/draft.svelte.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import NameField from '../../app/session/NameField.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { choiceAfter, isAnotherPerson, opponentIn, type SeatChoice } from './choices.ts';
  import ClockFields, { USUAL_TURN_SECONDS } from './ClockFields.svelte';
  import SeatFields from './SeatFields.svelte';
  import type { OfferedKind } from './set-ups.ts';

  interface Terms {
    options: Partial<Game['options']>;
    /** Until a clock is chosen, there is one only if somebody else could keep the player waiting. */
    seconds?: number | null;
    onTimeout: 'claim' | 'forfeit';
  }

  const { kind }: { kind: OfferedKind } = $props();
  const task = new Task();
  const key = untrack(() => `set-up/${kind.name}`);
  const name = draft('name', '');
  const terms = draft<Terms>(key, { options: {}, onTimeout: 'claim' });
  // An address that names an opponent must not get the seats that were chosen for another.
  const seats = draft(`${key}/seats${location.search}`, {
    ownName: '',
    others: untrack(firstSeats),
  });

  const { options, seconds, onTimeout } = $derived(terms.value);
  const { ownName, others } = $derived(seats.value);
  const isSolitary = $derived(kind.isSolitary?.(options) ?? false);
  const obstacle = $derived(kind.whyNot?.(options));
  const opponents = $derived(
    others.map((seat) => opponentIn(isSolitary ? { choice: 'me', name: '' } : seat)),
  );
  const isShared = $derived(!isSolitary && opponents.some(({ type }) => type === 'me'));
  const usualSeconds = $derived(opponents.some(isAnotherPerson) ? USUAL_TURN_SECONDS : null);
  const secondsPerTurn = $derived(seconds === undefined ? usualSeconds : seconds);

  function firstSeats(): SeatChoice[] {
    const asked = new URLSearchParams(location.search).getAll('with').slice(0, kind.seats.max - 1);
    const missing = Math.max(kind.seats.min - 1 - asked.length, 0);
    const choices = [...asked, ...range(missing).map(() => choiceAfter(asked.at(-1)))];
    return choices.map((choice) => ({ choice, name: '' }));
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      await session.enter(name.value);
      const clock = secondsPerTurn === null ? null : { secondsPerTurn, onTimeout };
      const seatName = (isShared && ownName.trim()) || undefined;
      const { id } = await api.createGame({ kind: kind.name, options, opponents, clock, seatName });
      for (const part of [name, terms, seats]) part.clear();
      navigate(`/games/${id}`);
    });
  }
</script>

<form class="stack" onsubmit={start}>
  <div class="columns">
    <section class="card stack">
      <h2>{t('home.setUp.players')}</h2>
      {#if session.asksName}<NameField bind:name={name.value} />{/if}
      <SeatFields
        {kind}
        {isSolitary}
        {isShared}
        bind:ownName={seats.value.ownName}
        bind:others={seats.value.others}
      />
    </section>
    {#if kind.Options}
      <section class="options card stack">
        <h2>{t('home.setUp.options')}</h2>
        <kind.Options bind:options={terms.value.options} seats={others.length + 1} />
      </section>
    {/if}
    <section class="card stack">
      <h2>{t('home.setUp.clock')}</h2>
      <ClockFields
        covers={kind.clockCovers?.(options)}
        bind:seconds={() => secondsPerTurn, (chosen) => (terms.value.seconds = chosen)}
        bind:onTimeout={terms.value.onTimeout}
      />
    </section>
  </div>
  <div class="start stack">
    <InlineError text={obstacle ? t(obstacle) : task.failure} />
    <Button submit look="primary" disabled={!!obstacle} busy={task.busy}>
      {t('home.setUp.start')}
    </Button>
  </div>
</form>

<style>
  .start {
    position: sticky;
    bottom: 0;
    padding: 8px 0 var(--gap);
    background: var(--paper);
  }

  @media (min-width: 852px) {
    .columns {
      grid-template-rows: auto 1fr;
      align-items: start;
    }

    .options {
      grid-row: span 2;
    }

    .start {
      grid-template-columns: 360px;
      justify-content: center;
    }
  }

  /* A field that takes the focus is scrolled clear of the button. */
  :global(html):has(.start) {
    scroll-padding-bottom: 120px;
  }
</style>
