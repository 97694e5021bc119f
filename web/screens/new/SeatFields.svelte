<!-- @component Who sits in each seat, and what those who share this device are called. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../app/api.ts';
  import NameInput from '../../app/session/NameInput.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import { levelName } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Goose from '../../ui/Goose.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import PlayerGoose from '../../ui/PlayerGoose.svelte';
  import { gooseName } from '../../ui/plumages.ts';
  import PlayerSearch from '../directory/PlayerSearch.svelte';
  import { nameOf, notePeople, readRivals, type Rival } from '../people.svelte.ts';
  import {
    choiceAfter,
    isAnotherPerson,
    parseChoice,
    type Choice,
    type SeatChoice,
  } from './choices.ts';
  import { levelBlurb, type OfferedKind } from './set-ups.ts';

  interface Props {
    kind: OfferedKind;
    isSolitary: boolean;
    /** Several people play on this device. */
    isShared: boolean;
    /** The game is kept on this device, so nobody else can be asked. */
    onDevice: boolean;
    ownName: string;
    others: SeatChoice[];
  }

  let {
    kind,
    isSolitary,
    isShared,
    onDevice,
    ownName = $bindable(),
    others = $bindable(),
  }: Props = $props();
  let rivals = $state({ met: [] as Rival[], listed: [] as Rival[], hasMore: false });
  /** Those whom the address or a search has named. */
  let named = $state.raw<Rival[]>([]);
  let isSearching = $state(false);
  let list: HTMLElement;

  const loadBotTerms = withWords(['bots'], () => import('../lobby/BotTerms.svelte'));
  const playerId = $derived(session.player?.id);
  const choiceOf = ({ id }: Rival) => `player:${id}`;
  const offered = $derived([...rivals.met, ...rivals.listed]);
  const notOffered = $derived(named.filter(({ id }) => !offered.some((rival) => rival.id === id)));
  const rivalIn = (choice: Choice) =>
    [...offered, ...named].find((rival) => choiceOf(rival) === choice);

  const offers = $derived(
    new Map([
      ['invite', t('home.seats.choices.invite')],
      ['anyone', t('home.seats.choices.anyone')],
      ...Object.keys(kind.levels).map(
        (level) =>
          [`bot:${level}`, t('home.seats.choices.computer', { level: levelName(level) })] as const,
      ),
      ...(kind.sharedDevice ? [['me', t('home.seats.choices.me')] as const] : []),
    ]),
  );

  const isOffered = (choice: Choice) => !onDevice || !isAnotherPerson(parseChoice(choice));

  function remarkOn(choice: Choice) {
    const opponent = parseChoice(choice);
    return opponent.type === 'bot'
      ? levelBlurb(kind.name, opponent.level)
      : t(`home.seats.remarks.${opponent.type}`);
  }

  function remove(at: number) {
    others.splice(at, 1);
    list.focus();
  }

  function note(rival: Rival) {
    notePeople([rival]);
    named = [...named.filter(({ id }) => id !== rival.id), rival];
  }

  /** Gives them the first invited seat, or else a new one, or else the last. */
  function choose(rival: Rival) {
    note(rival);
    isSearching = false;
    const choice = choiceOf(rival);
    if (others.some((seat) => seat.choice === choice)) return;
    const invited = others.findIndex((seat) => seat.choice === 'invite');
    const at = invited >= 0 ? invited : Math.min(others.length, kind.seats.max - 2);
    others[at] = { choice, name: '' };
  }

  async function findRivals(ownId: string) {
    rivals = await readRivals(ownId);
    for (const { choice } of others) {
      const opponent = parseChoice(choice);
      if (opponent.type !== 'player' || rivalIn(choice)) continue;
      // If they are gone, starting the game says so.
      api.request('GET /players/{id}/card', { params: { id: opponent.id } }).then(note, () => {});
    }
  }

  $effect(() => {
    if (playerId && !onDevice) untrack(() => void findRivals(playerId));
  });
</script>

{#snippet challenges(people: Rival[])}
  {#each people as rival (rival.id)}
    {const name = $derived(nameOf(rival) + (rival.bot ? ` (${t('shell.bot')})` : ''))}
    <option value={choiceOf(rival)}>{t('home.seats.choices.challenge', { name })}</option>
  {/each}
{/snippet}

{#snippet nameLabel(number: number)}
  <span aria-hidden="true">{t('home.seats.name')}</span>
  <span class="unseen">{t('home.seats.nameOf', { number })}</span>
{/snippet}

<ol class="stack" bind:this={list} tabindex="-1" aria-label={t('home.seats.label')}>
  <li>
    {#if session.player && !isShared}<PlayerGoose player={session.player} />{:else}<Goose />{/if}
    <b>{t(others.length === 0 ? 'home.seats.youAlone' : 'home.seats.you')}</b>
    {#if isShared}
      <label class="row soft">
        {@render nameLabel(1)}
        <NameInput bind:name={ownName} placeholder={gooseName(0)} />
      </label>
    {/if}
  </li>
  {#each others as seat, at (at)}
    {const { choice } = $derived(seat)}
    {const number = $derived(at + 2)}
    {const rival = $derived(isSolitary ? undefined : rivalIn(choice))}
    <li>
      {#if rival}<PlayerGoose player={rival} />{:else}<Goose plumage={at + 1} />{/if}
      {#if isSolitary}
        <b>{t('home.seats.youAgain')}</b>
      {:else}
        <select
          bind:value={seat.choice}
          aria-label={t('home.seats.seat', { number })}
          aria-describedby="remark-{at}"
        >
          {#if !offers.has(choice) && !rival}<option value={choice}>
              {t('home.seats.choices.unknown')}
            </option>{/if}
          {#each offers as [value, words] (value)}
            {#if isOffered(value)}<option {value}>{words}</option>{/if}
          {/each}
          {#if !onDevice}{@render challenges(notOffered)}{/if}
          {#each ['met', 'listed'] as const as group (group)}
            {#if rivals[group].length > 0 && !onDevice}
              <optgroup label={t(`home.seats.groups.${group}`)}>
                {@render challenges(rivals[group])}
              </optgroup>
            {/if}
          {/each}
        </select>
      {/if}
      {#if others.length >= kind.seats.min}
        <div class="remove">
          <Button
            look="quiet"
            icon="close"
            label={t('home.seats.remove', { number })}
            onclick={() => remove(at)}
          />
        </div>
      {/if}
      {#if isShared && choice === 'me'}
        <label class="row soft">
          {@render nameLabel(number)}
          <NameInput bind:name={seat.name} placeholder={gooseName(at + 1)} />
        </label>
      {/if}
      {#if !isSolitary}
        <div class="remark soft" id="remark-{at}">
          <p>{remarkOn(choice)}</p>
          {#if rival?.bot}<Lazy load={loadBotTerms} props={{ id: rival.id }} />{/if}
        </div>
      {/if}
    </li>
  {/each}
</ol>
{#if kind.seats.max > kind.seats.min && [...offers.keys()].some(isOffered)}
  <Button
    icon="plus"
    disabled={others.length + 1 >= kind.seats.max}
    onclick={() => others.push({ choice: choiceAfter(others.at(-1)?.choice), name: '' })}
  >
    {t('home.seats.add')}
  </Button>
{/if}
{#if rivals.hasMore && !isSolitary && !onDevice}
  <Button icon="person" onclick={() => (isSearching = true)}>{t('home.seats.find')}</Button>
{/if}

{#if isSearching}
  <Dialog title={t('home.seats.find')} onclose={() => (isSearching = false)}>
    <PlayerSearch>
      {#snippet action(player)}
        <Button small onclick={() => choose(player)}>{t('home.seats.choose')}</Button>
      {/snippet}
    </PlayerSearch>
  </Dialog>
{/if}

<style>
  ol {
    outline: none;
  }

  li {
    display: grid;
    grid-template-columns: 40px minmax(0, 1fr) auto;
    align-items: center;
    row-gap: 2px;
  }

  b,
  .remark,
  label,
  select {
    grid-column: 2;
    width: calc(100% - var(--gap));
    margin-left: var(--gap);
  }

  select {
    text-overflow: ellipsis;
  }

  label {
    margin-top: 4px;
    white-space: nowrap;
    flex-wrap: wrap;
    row-gap: 2px;
  }

  /* An iPhone zooms in on a field with smaller letters. */
  label :global(input) {
    color: var(--ink);
    font-size: 1rem;
    flex: 1 1 9.5em;
  }

  /* The menu needs the whole row, so its button moves down beside the remark. */
  @media (max-width: 480px) {
    li {
      grid-template-columns: 30px minmax(0, 1fr) auto;
    }

    select {
      grid-column: 2 / -1;
      width: calc(100% - 4px);
      margin-left: 4px;
      padding: 0 2px;
    }

    select + .remove {
      grid-area: 2 / 3;
    }
  }
</style>
