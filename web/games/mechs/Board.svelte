<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { mechsOf } from '../../../shared/games/mechs/board.ts';
  import type { Mech } from '../../../shared/games/mechs/types.ts';
  import { message } from '../../../shared/messages/message.ts';
  import { t } from '../../language/t.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import type { TableModel } from '../types.ts';
  import { ALL_ACTIONS, ACTIONS } from './actions.ts';
  import Arena from './arena/Arena.svelte';
  import './neon.css';
  import Controls from './panel/Controls.svelte';
  import Roster from './panel/Roster.svelte';
  import { MechPicker, type Action } from './mech-picker.svelte.ts';
  import { Replay } from './replay.svelte.ts';
  import { sound } from './sounds.ts';
  import { hasPoints, pointsOf } from './words.ts';

  const { table }: { table: TableModel<'mechs'> } = $props();

  const replay = new Replay(() => table);
  const picker = new MechPicker(
    () => table,
    () => replay.isPresent && !table.replay,
  );
  let arena: Arena;
  let controls = $state<Controls>();

  const unspent = $derived(
    mechsOf(table.game.view, table.game.you ?? -1)
      .filter(hasPoints)
      .map((mech) => message('mechs.unspent.mech', { mech: mech.id, ...pointsOf(mech) })),
  );

  let heard = untrack(() => replay.deed?.number);
  $effect(() => {
    const { deed } = replay;
    if (deed && deed.number !== heard) untrack(() => sound(deed));
    heard = deed?.number;
  });

  // The status would go on telling of the latest event, while the map shows an earlier one.
  $effect(() => {
    const { place } = replay;
    if (!place) return;
    // Each new event clears the remark.
    void table.shown;
    untrack(() => table.say(t('mechs.controls.step', place)));
    return () => table.say('');
  });

  /** Moves the keyboard's focus to where the next choice is made. */
  async function leadOn() {
    await tick();
    if (!controls?.focusChoice()) toBoard();
  }

  function toBoard() {
    if (picker.mech) arena.focus(picker.mech.tile);
  }

  function begin(action: Action) {
    picker.begin(action);
    void leadOn();
  }

  function pick({ id, seat, tile }: Mech) {
    if (seat === table.game.you) picker.select(id);
    arena.bringIntoView(tile);
  }

  function onkey(key: string) {
    const action = ALL_ACTIONS.find((type) => ACTIONS[type].key === key);
    const mech = replay.view.mechs.find(({ id }) => String(id) === key);
    if (action && picker.can(action)) begin(action);
    else if (key === 'e') picker.end();
    else if (mech) {
      pick(mech);
      arena.focus(mech.tile);
    } else return false;
    return true;
  }
</script>

<div class="neon duel">
  <div class="arena">
    <Arena bind:this={arena} game={table.game} {replay} {picker} {onkey} onaim={leadOn} />
  </div>
  <div class="roster">
    <Roster game={table.game} view={replay.view} selected={picker.mech?.id} onpick={pick} />
  </div>
  {#if !table.replay}
    <div class="controls">
      <Controls bind:this={controls} {table} {replay} {picker} onbegin={begin} onsent={toBoard} />
    </div>
  {/if}
</div>

{#if picker.isAsking && picker.hasPoints}
  <Confirm
    question={t('mechs.unspent.question')}
    consequence={t('mechs.unspent.consequence', { mechs: { sentences: unspent } })}
    yes={t('mechs.unspent.yes')}
    no={t('mechs.unspent.no')}
    busy={table.busy}
    onyes={() => picker.send({ type: 'end' })}
    onclose={() => (picker.isAsking = false)}
  />
{/if}

<style>
  .duel {
    display: grid;
    grid-template: 'roster' auto 'arena' minmax(0, 1fr) 'controls' auto / minmax(0, 1fr);
    gap: 4px;
    height: 100%;
    padding: 4px;
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px var(--grid);
  }

  .arena {
    grid-area: arena;
    container-type: size;
  }

  .roster {
    grid-area: roster;
  }

  .controls {
    grid-area: controls;
  }

  @container (min-aspect-ratio: 5 / 4) and (min-width: 560px) {
    .duel {
      grid-template: 'arena roster' 1fr 'arena controls' auto / minmax(0, 1fr) 330px;
      gap: 0 2cqh;
      padding: 2cqh;
    }

    @container (max-height: 400px) {
      .duel {
        grid-template-rows: auto 1fr;
        row-gap: 8px;
      }
    }
  }
</style>
