<!-- @component Who sits in each seat, and what those who share this device are called. -->
<script lang="ts">
  import type { PastOpponent } from '../../../shared/api/routes/social.ts';
  import NameInput from '../../app/session/NameInput.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Goose from '../../ui/Goose.svelte';
  import { gooseName } from '../../ui/plumages.ts';
  import { nameOf, readOpponents } from '../people.svelte.ts';
  import { choiceAfter, parseChoice, type Choice, type SeatChoice } from './choices.ts';
  import type { OfferedKind } from './set-ups.ts';

  interface Props {
    kind: OfferedKind;
    isSolitary: boolean;
    /** Several people play on this device. */
    isShared: boolean;
    ownName: string;
    others: SeatChoice[];
  }

  const REMARKS = {
    invite: 'You get a link to send.',
    anyone: 'The game waits in the lobby.',
    player: 'They are asked to accept.',
    me: 'Pass it around.',
  };

  let { kind, isSolitary, isShared, ownName = $bindable(), others = $bindable() }: Props = $props();
  let rivals = $state.raw<PastOpponent[]>([]);
  let list: HTMLElement;

  const offers = $derived(
    new Map([
      ['invite', 'Invite a friend'],
      ['anyone', 'Anyone, from the lobby'],
      ...Object.keys(kind.levels).map((level) => [`bot:${level}`, `Computer: ${level}`] as const),
      ...(kind.sharedDevice ? [['me', 'On this device'] as const] : []),
      ...rivals.map((rival) => [`player:${rival.id}`, `Challenge ${nameOf(rival)}`] as const),
    ]),
  );

  const usualName = gooseName;

  function remarkOn(choice: Choice) {
    const opponent = parseChoice(choice);
    return opponent.type === 'bot' ? kind.levels[opponent.level] : REMARKS[opponent.type];
  }

  function remove(at: number) {
    others.splice(at, 1);
    list.focus();
  }

  $effect(() => {
    if (!session.player) return;
    readOpponents().then(
      (opponents) => (rivals = opponents.filter((rival) => !rival.blocked && !rival.deleted)),
      // Every other way to fill a seat works without them.
      () => {},
    );
  });
</script>

<ol class="stack" bind:this={list} tabindex="-1" aria-label="Seats">
  <li>
    <Goose />
    <b>You{others.length === 0 ? ', alone' : ''}</b>
    {#if isShared}
      <label class="row soft">
        <span>Name <span class="unseen">of player 1</span></span>
        <NameInput bind:name={ownName} placeholder={usualName(0)} />
      </label>
    {/if}
  </li>
  {#each others as seat, at (at)}
    {const { choice } = $derived(seat)}
    {const label = $derived(`Seat ${at + 2}`)}
    <li>
      <Goose plumage={at + 1} />
      <div class="row">
        {#if isSolitary}
          <b class="grow">You again</b>
        {:else}
          <select bind:value={seat.choice} aria-label={label} aria-describedby="remark-{at}">
            {#if !offers.has(choice)}<option value={choice}>The chosen opponent</option>{/if}
            {#each offers as [value, words] (value)}<option {value}>{words}</option>{/each}
          </select>
        {/if}
        {#if others.length >= kind.seats.min}
          <Button look="quiet" icon="close" label="Remove {label}" onclick={() => remove(at)} />
        {/if}
      </div>
      {#if isShared && choice === 'me'}
        <label class="row soft">
          <span>Name <span class="unseen">of player {at + 2}</span></span>
          <NameInput bind:name={seat.name} placeholder={usualName(at + 1)} />
        </label>
      {/if}
      {#if !isSolitary}<p class="soft" id="remark-{at}">{remarkOn(choice)}</p>{/if}
    </li>
  {/each}
</ol>
{#if kind.seats.max > kind.seats.min}
  <Button
    icon="plus"
    disabled={others.length + 1 >= kind.seats.max}
    onclick={() => others.push({ choice: choiceAfter(others.at(-1)?.choice), name: '' })}
  >
    Add a player
  </Button>
{/if}

<style>
  ol {
    outline: none;
  }

  li {
    display: grid;
    grid-template-columns: 40px minmax(0, 1fr);
    align-items: center;
    gap: 2px var(--gap);
  }

  p,
  label {
    grid-column: 2;
  }

  label {
    margin-top: 4px;
    white-space: nowrap;
  }

  /* An iPhone zooms in on a field with smaller letters. */
  label :global(input) {
    color: var(--ink);
    font-size: 1rem;
  }
</style>
