<!-- @component Who sits in each seat after the player's own. -->
<script lang="ts">
  import type { PastOpponent } from '../../../shared/api/routes/social.ts';
  import { api } from '../../app/api.ts';
  import { session } from '../../app/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Goose from '../../ui/Goose.svelte';
  import { choiceAfter, parseChoice, type Choice } from './choices.ts';
  import type { OfferedKind } from './set-ups.ts';

  interface Props {
    kind: OfferedKind;
    isSolitary: boolean;
    choices: Choice[];
  }

  const REMARKS = {
    invite: 'You get a link to send.',
    anyone: 'The game waits in the lobby.',
    player: 'They are asked to accept.',
    me: 'Pass it around.',
  };

  let { kind, isSolitary, choices = $bindable() }: Props = $props();
  let rivals = $state.raw<PastOpponent[]>([]);
  let list: HTMLElement;

  const offers = $derived(
    new Map([
      ['invite', 'Invite a friend'],
      ['anyone', 'Anyone, from the lobby'],
      ...Object.keys(kind.levels).map((level) => [`bot:${level}`, `Computer: ${level}`] as const),
      ...(kind.sharedDevice ? [['me', 'On this device'] as const] : []),
      ...rivals.map(({ id, name }) => [`player:${id}`, `Challenge ${name}`] as const),
    ]),
  );

  function remarkOn(choice: Choice) {
    const opponent = parseChoice(choice);
    return opponent.type === 'bot' ? kind.levels[opponent.level] : REMARKS[opponent.type];
  }

  function remove(at: number) {
    choices.splice(at, 1);
    list.focus();
  }

  $effect(() => {
    if (!session.player) return;
    api.request('GET /me/opponents', {}).then(
      ({ opponents }) => (rivals = opponents.filter((rival) => !rival.blocked && !rival.deleted)),
      // Every other way to fill a seat works without them.
      () => {},
    );
  });
</script>

<ol class="stack" bind:this={list} tabindex="-1" aria-label="Seats">
  <li>
    <Goose />
    <b>You{choices.length === 0 ? ', alone' : ''}</b>
  </li>
  {#each choices as choice, at (at)}
    {const label = $derived(`Seat ${at + 2}`)}
    <li>
      <Goose plumage={at + 1} />
      <div class="row">
        {#if isSolitary}
          <b class="grow">You again</b>
        {:else}
          <select bind:value={choices[at]} aria-label={label} aria-describedby="remark-{at}">
            {#if !offers.has(choice)}<option value={choice}>The chosen opponent</option>{/if}
            {#each offers as [value, words] (value)}<option {value}>{words}</option>{/each}
          </select>
        {/if}
        {#if choices.length >= kind.seats.min}
          <Button look="quiet" icon="close" label="Remove {label}" onclick={() => remove(at)} />
        {/if}
      </div>
      {#if !isSolitary}<p class="soft" id="remark-{at}">{remarkOn(choice)}</p>{/if}
    </li>
  {/each}
</ol>
{#if kind.seats.max > kind.seats.min}
  <Button
    icon="plus"
    disabled={choices.length + 1 >= kind.seats.max}
    onclick={() => choices.push(choiceAfter(choices.at(-1)))}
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

  p {
    grid-column: 2;
  }
</style>
