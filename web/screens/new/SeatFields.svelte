<!-- @component Who sits in each seat, and what those who share this device are called. -->
<script lang="ts">
  import type { PastOpponent } from '../../../shared/api/routes/social.ts';
  import NameInput from '../../app/session/NameInput.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import { levelName } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import Goose from '../../ui/Goose.svelte';
  import { gooseName } from '../../ui/plumages.ts';
  import { nameOf, readOpponents } from '../people.svelte.ts';
  import { choiceAfter, parseChoice, type Choice, type SeatChoice } from './choices.ts';
  import { levelBlurb, type OfferedKind } from './set-ups.ts';

  interface Props {
    kind: OfferedKind;
    isSolitary: boolean;
    /** Several people play on this device. */
    isShared: boolean;
    ownName: string;
    others: SeatChoice[];
  }

  let { kind, isSolitary, isShared, ownName = $bindable(), others = $bindable() }: Props = $props();
  let rivals = $state.raw<PastOpponent[]>([]);
  let list: HTMLElement;

  const offers = $derived(
    new Map([
      ['invite', t('home.seats.choices.invite')],
      ['anyone', t('home.seats.choices.anyone')],
      ...Object.keys(kind.levels).map(
        (level) =>
          [`bot:${level}`, t('home.seats.choices.computer', { level: levelName(level) })] as const,
      ),
      ...(kind.sharedDevice ? [['me', t('home.seats.choices.me')] as const] : []),
      ...rivals.map(
        (rival) =>
          [
            `player:${rival.id}`,
            t('home.seats.choices.challenge', { name: nameOf(rival) }),
          ] as const,
      ),
    ]),
  );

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

  $effect(() => {
    if (!session.player) return;
    readOpponents().then(
      (opponents) => (rivals = opponents.filter((rival) => !rival.blocked && !rival.deleted)),
      // Every other way to fill a seat works without them.
      () => {},
    );
  });
</script>

{#snippet nameLabel(number: number)}
  <span aria-hidden="true">{t('home.seats.name')}</span>
  <span class="unseen">{t('home.seats.nameOf', { number })}</span>
{/snippet}

<ol class="stack" bind:this={list} tabindex="-1" aria-label={t('home.seats.label')}>
  <li>
    <Goose />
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
    <li>
      <Goose plumage={at + 1} />
      {#if isSolitary}
        <b>{t('home.seats.youAgain')}</b>
      {:else}
        <select
          bind:value={seat.choice}
          aria-label={t('home.seats.seat', { number })}
          aria-describedby="remark-{at}"
        >
          {#if !offers.has(choice)}<option value={choice}>
              {t('home.seats.choices.unknown')}
            </option>{/if}
          {#each offers as [value, words] (value)}<option {value}>{words}</option>{/each}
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
    {t('home.seats.add')}
  </Button>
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
  p,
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
