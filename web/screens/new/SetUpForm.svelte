<!-- @component Seats, options and clock for a game of any kind. The server judges them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Game } from '../../../shared/api/client/index.ts';
  import { range } from '../../../shared/engine/lists.ts';
  import { api } from '../../app/api.ts';
  import NameField from '../../app/NameField.svelte';
  import { navigate } from '../../app/router.svelte.ts';
  import { session } from '../../app/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { choiceAfter, isAnotherPerson, parseChoice, type Choice } from './choices.ts';
  import ClockFields, { USUAL_TURN_SECONDS } from './ClockFields.svelte';
  import SeatFields from './SeatFields.svelte';
  import type { OfferedKind } from './set-ups.ts';

  const { kind }: { kind: OfferedKind } = $props();
  const task = new Task();
  let name = $state('');
  let options = $state<Partial<Game['options']>>({});
  let choices = $state(untrack(firstChoices));
  let onTimeout = $state<'claim' | 'forfeit'>('claim');
  /** Until a clock is chosen, there is one only if somebody else could keep the player waiting. */
  let chosenSeconds = $state<number | null>();

  const isSolitary = $derived(kind.isSolitary?.(options) ?? false);
  const opponents = $derived(choices.map((choice) => parseChoice(isSolitary ? 'me' : choice)));
  const usualSeconds = $derived(opponents.some(isAnotherPerson) ? USUAL_TURN_SECONDS : null);
  const secondsPerTurn = $derived(chosenSeconds === undefined ? usualSeconds : chosenSeconds);

  function firstChoices(): Choice[] {
    const asked = new URLSearchParams(location.search).getAll('with').slice(0, kind.seats.max - 1);
    const missing = Math.max(kind.seats.min - 1 - asked.length, 0);
    return [...asked, ...range(missing).map(() => choiceAfter(asked.at(-1)))];
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      await session.enter(name);
      const clock = secondsPerTurn === null ? null : { secondsPerTurn, onTimeout };
      const { id } = await api.createGame({ kind: kind.name, options, opponents, clock });
      navigate(`/games/${id}`);
    });
  }
</script>

<form class="stack" onsubmit={start}>
  <div class="columns">
    <section class="card stack">
      <h2>Players</h2>
      {#if session.player === null}<NameField bind:name />{/if}
      <SeatFields {kind} {isSolitary} bind:choices />
    </section>
    {#if kind.Options}
      <section class="options card stack">
        <h2>Options</h2>
        <kind.Options bind:options seats={choices.length + 1} />
      </section>
    {/if}
    <section class="card stack">
      <h2>Clock</h2>
      <ClockFields
        covers={kind.clockCovers}
        bind:seconds={() => secondsPerTurn, (seconds) => (chosenSeconds = seconds)}
        bind:onTimeout
      />
    </section>
  </div>
  <div class="start stack">
    <Notice text={task.failure} />
    <Button submit look="primary" busy={task.busy}>Start the game</Button>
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
