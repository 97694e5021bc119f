<!-- @component Seats, options and clock for a game of any kind, on the server or on this device. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Game } from '../../../shared/api/client/index.ts';
  import { range } from '../../../shared/engine/core/lists.ts';
  import { draft } from '../../app/draft.svelte.ts';
  import { IS_DEMO } from '../../app/routing/demo.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import NameField from '../../app/session/NameField.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import { startGame } from '../../local/start.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import {
    choiceAfter,
    fitForDevice,
    isAnotherPerson,
    opponentIn,
    type SeatChoice,
  } from './choices.ts';
  import ClockFields, { canPause, USUAL_TURN_SECONDS } from './ClockFields.svelte';
  import SeatFields from './SeatFields.svelte';
  import SubmitBar from './SubmitBar.svelte';
  import type { OfferedKind } from './set-ups.ts';

  interface Terms {
    options: Partial<Game['options']>;
    /** Until a clock is chosen, there is one only if somebody else could keep the player waiting. */
    seconds?: number | null;
    total?: number;
    onTimeout: 'claim' | 'forfeit';
    forbidsHolidays?: boolean;
    rated?: boolean;
  }

  const { kind }: { kind: OfferedKind } = $props();
  const task = new Task();
  const key = untrack(() => `set-up/${kind.name}`);
  const name = draft('name', '');
  const terms = draft<Terms>(key, { options: {}, onTimeout: 'claim' });
  if (new URLSearchParams(location.search).has('rated')) terms.value.rated = true;
  // An address that names an opponent must not get the seats that were chosen for another.
  const seats = draft(`${key}/seats${location.search}`, {
    ownName: '',
    others: untrack(firstSeats),
  });

  const query = new URLSearchParams(location.search);
  let choseDevice = $state<boolean>();
  /** With no connection, the device is chosen, unless the address asks for somebody to play. */
  const isDeviceUsual = $derived(
    query.get('on') === 'device' || (!!session.error && !query.has('with')),
  );
  const onDevice = $derived(IS_DEMO || (choseDevice ?? isDeviceUsual));

  const { options, seconds } = $derived(terms.value);
  const { ownName, others } = $derived(seats.value);
  const isSolitary = $derived(kind.isSolitary?.(options) ?? false);
  const obstacle = $derived(kind.whyNot?.(options));
  const opponents = $derived(
    others.map((seat) => opponentIn(isSolitary ? { choice: 'me', name: '' } : seat)),
  );
  const isShared = $derived(!isSolitary && opponents.some(({ type }) => type === 'me'));
  const mayBeRated = $derived(opponents.length === 1 && opponents.every(isAnotherPerson));
  const usualSeconds = $derived(opponents.some(isAnotherPerson) ? USUAL_TURN_SECONDS : null);
  const secondsPerTurn = $derived(seconds === undefined ? usualSeconds : seconds);

  $effect.pre(() => {
    const needsServer = others.some((seat) => isAnotherPerson(opponentIn(seat)));
    if (onDevice && needsServer) seats.value.others = fitForDevice(others, kind);
  });

  function firstSeats(): SeatChoice[] {
    const asked = new URLSearchParams(location.search).getAll('with').slice(0, kind.seats.max - 1);
    const missing = Math.max(kind.seats.min - 1 - asked.length, 0);
    const choices = [...asked, ...range(missing).map(() => choiceAfter(asked.at(-1)))];
    return choices.map((choice) => ({ choice, name: '' }));
  }

  function clockOf(secondsPerTurn: number) {
    const { total, onTimeout, forbidsHolidays } = terms.value;
    const holidays = forbidsHolidays && canPause(secondsPerTurn) ? false : undefined;
    return { secondsPerTurn, secondsPerGame: total, onTimeout, holidays };
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      const clock = secondsPerTurn === null || onDevice ? null : clockOf(secondsPerTurn);
      const seatName = (isShared && ownName.trim()) || undefined;
      const rated = mayBeRated && terms.value.rated;
      const request = { kind: kind.name, options, opponents, clock, seatName, rated };
      const id = await startGame(request, { name: name.value, onDevice });
      for (const part of [name, terms, seats]) part.clear();
      navigate(`/games/${id}`);
    });
  }
</script>

<form class="stack" onsubmit={start}>
  <div class="columns">
    <section class="card stack">
      <h2>{t('home.setUp.players')}</h2>
      {#if session.asksName && !onDevice}<NameField bind:name={name.value} />{/if}
      <SeatFields
        {kind}
        {isSolitary}
        {isShared}
        {onDevice}
        bind:ownName={seats.value.ownName}
        bind:others={seats.value.others}
      />
      {#if mayBeRated}
        <label class="row">
          <input type="checkbox" bind:checked={terms.value.rated} />
          {t('home.setUp.rated')}
        </label>
      {/if}
      {#if !IS_DEMO}
        <label class="row">
          <input type="checkbox" bind:checked={() => onDevice, (is) => (choseDevice = is)} />
          {t('local.keepHere')}
        </label>
      {/if}
    </section>
    {#if kind.Options}
      <section class="tall card stack">
        <h2>{t('home.setUp.options')}</h2>
        <kind.Options bind:options={terms.value.options} seats={others.length + 1} />
      </section>
    {/if}
    {#if !onDevice}
      <section class="card stack">
        <h2>{t('home.setUp.clock')}</h2>
        <ClockFields
          covers={kind.clockCovers?.(options)}
          bind:seconds={() => secondsPerTurn, (chosen) => (terms.value.seconds = chosen)}
          bind:total={terms.value.total}
          bind:onTimeout={terms.value.onTimeout}
          bind:forbidsHolidays={terms.value.forbidsHolidays}
        />
      </section>
    {/if}
  </div>
  <SubmitBar>
    <InlineError text={obstacle ? t(obstacle) : task.failure} />
    <Button submit look="primary" disabled={!!obstacle} busy={task.busy}>
      {t('home.setUp.start')}
    </Button>
  </SubmitBar>
</form>
