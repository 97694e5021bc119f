<!-- @component One player's animals, under a line of how that player stands. -->
<script lang="ts">
  import { at } from '../../../../shared/engine/core/lists.ts';
  import { animalsOf, awaited } from '../../../../shared/games/evolution/table/state.ts';
  import { t } from '../../../language/t.ts';
  import { actor, levelName } from '../../../play/words/names.ts';
  import Goose from '../../../ui/Goose.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { Picker } from '../play/picker.svelte.ts';
  import AnimalTile from './AnimalTile.svelte';

  interface Props {
    picker: Picker;
    seat: number;
    onopen: (animal: number) => void;
  }

  const { picker, seat, onopen }: Props = $props();
  const { view } = $derived(picker.turn);
  const { game, replay } = $derived(picker.table);
  const player = $derived(at(view.players, seat));
  const animals = $derived(animalsOf(view, seat));
  const name = $derived(
    game.seats[seat]?.name
      ? t('evolution.players.player', actor(game, seat))
      : t('evolution.players.empty'),
  );
  const level = $derived(game.seats[seat]?.level);
  const isOn = $derived(view.phase === 'development' || view.phase === 'feeding');
  const isOwn = $derived(seat === view.you);
  const hasGround = $derived(isOwn && view.phase === 'development' && !player.passed);
</script>

<section
  class={{ own: isOwn }}
  aria-label={name}
  data-row
  data-place={hasGround ? 'ground' : undefined}
>
  <div class="line row">
    <span class="goose"><Goose plumage={seat} /></span>
    <h2 class="one-line">{name}</h2>
    {#if level}<span class="level">{levelName(level)}</span>{/if}
    {#if awaited(view) === seat}<span class="tag now">{t('evolution.players.toMove')}</span>{/if}
    {#if player.left}<span class="tag">{t('evolution.players.left')}</span>
    {:else if isOn && player.passed}<span class="tag">{t('evolution.players.passed')}</span>{/if}
    {#if isOn && view.first === seat}<span class="tag">{t('evolution.players.first')}</span>{/if}
    <span class="counts">
      {t('evolution.players.cards', { count: player.hand.length })} ·
      <b>{t('evolution.players.points', { count: player.score.total })}</b>
    </span>
  </div>
  <div class="animals">
    {#each animals as animal, index (animal.id)}<AnimalTile
        {picker}
        {animal}
        isFirst={index === 0}
        {onopen}
      />{/each}
    {#if hasGround && game.status === 'active' && !replay}
      <button
        class={['ground', { lit: picker.isLit('ground'), over: picker.drag?.over === 'ground' }]}
        onclick={() => picker.put('ground')}
      >
        <Icon name="plus" />
        {t('evolution.table.newAnimal')}
      </button>
    {:else if animals.length === 0}
      <p class="soft">{t('evolution.table.noAnimals')}</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    padding: 1px 4px 3px 6px;
    border-radius: 10px;
    background: var(--sunken);
  }

  .own {
    background: color-mix(in srgb, var(--hill) 45%, var(--paper));
  }

  .line {
    gap: 0 4px;
    font-size: calc(var(--small-text) - 1px);
    white-space: nowrap;
    flex-wrap: wrap;
    min-height: calc(var(--small-text) + 7px);
  }

  .goose {
    display: grid;
    flex: none;
    width: 1.5em;
  }

  h2 {
    font-size: var(--small-text);
    line-height: 1.4;
    max-width: 45%;
  }

  .level {
    font-size: 0.9em;
  }

  .tag {
    padding: 0 5px;
    border: 1px solid var(--soft-ink);
    border-radius: 8px;
    font-size: 0.9em;
    line-height: 1.2;
  }

  .now {
    border-color: var(--beak-edge);
    background: var(--beak);
    color: #2b1a03;
    font-weight: 700;
  }

  .counts {
    margin-left: auto;
  }

  .animals {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-content: center;
    gap: 5px 6px;
  }

  .ground {
    display: grid;
    flex: 1 0 56px;
    place-content: center;
    justify-items: center;
    min-height: calc(2 * var(--chip) + 4px);
    padding: 0;
    border: 2px dotted var(--soft-ink);
    border-radius: 10px;
    background: none;
    font-size: calc(var(--small-text) - 1px);
    line-height: 1.1;
    outline-offset: 0;
    cursor: pointer;
  }

  .lit {
    border: var(--lit);
    background: var(--accent-wash);
    font-weight: 700;
  }

  .over {
    box-shadow: 0 0 0 3px var(--beak);
  }

  p {
    flex: 1;
    text-align: center;
  }
</style>
