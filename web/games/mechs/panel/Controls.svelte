<!-- @component The actions of the chosen mech, what is left to choose of one, and the replay. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { stylesOf } from '../../../../shared/games/mechs/strike.ts';
  import { dodgeParams, moveInWords, styleName } from '../../../../shared/games/mechs/words.ts';
  import { t } from '../../../language/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import type { TableModel } from '../../types.ts';
  import { ACTIONS, ALL_ACTIONS, STYLE_SIGNS } from '../actions.ts';
  import type { Action, Command, MechPicker } from '../mech-picker.svelte.ts';
  import type { Replay } from '../replay.svelte.ts';
  import { narrate } from '../words.ts';
  import Key from './Key.svelte';

  interface Props {
    table: TableModel<'mechs'>;
    replay: Replay;
    picker: MechPicker;
    onbegin: (action: Action) => void;
    /** The button that was pressed has gone, so the focus needs somewhere to be. */
    onsent: () => void;
  }

  const { table, replay, picker, onbegin, onsent }: Props = $props();
  const { mech, action, choices } = $derived(picker);
  const isPlaying = $derived(table.game.moves !== undefined && table.game.you !== null);
  let panel: HTMLElement;

  const prompt = $derived.by(() => {
    if (!mech) return '';
    if (action) return t(`mechs.actions.${action}.prompt`);
    const { id, reaction } = mech;
    if (!reaction) return t('mechs.controls.setReaction', { mech: id });
    return reaction.type === 'dodge'
      ? t('mechs.controls.willDodge', { mech: id, ...dodgeParams(reaction) })
      : t('mechs.controls.willCounter', { mech: id, style: styleName(reaction.style) });
  });

  function focusOn(selector: string) {
    const button = panel.querySelector<HTMLElement>(selector);
    button?.focus();
    return Boolean(button);
  }

  export const focusChoice = () => focusOn('.choices button');

  async function send(move: Command) {
    await picker.send(move);
    onsent();
  }

  /** Going into the replay or out of it replaces the buttons. */
  async function inReplay(change: () => void) {
    change();
    await tick();
    focusOn('.onward button');
  }
</script>

{#snippet face(move: Command)}
  {#if move.type === 'move'}
    {t('mechs.controls.moveTo', { to: move.to })}
  {:else if move.type === 'smoke'}
    {t('mechs.controls.smokeAt', { at: move.at })}
  {:else}
    {#each move.type === 'strike' ? [move.style] : stylesOf(move) as style (style)}
      <span>{STYLE_SIGNS[style]} {t(styleName(style))}</span>
    {/each}
  {/if}
{/snippet}

<section class="side-{table.game.you}" aria-label={t('mechs.controls.label')} bind:this={panel}>
  {#if replay.isStepping}
    <p class="caption" role="status">{replay.deed && narrate(replay.deed, table.game)?.text}</p>
    <div class="keys">
      <Key disabled={replay.isAtFirst} onclick={() => replay.go(-1)}>
        {t('mechs.controls.stepBack')}
      </Key>
      <div class="keys onward">
        <Key bright={!replay.isAtLast} disabled={replay.isAtLast} onclick={() => replay.go(1)}>
          {t('mechs.controls.nextStep')}
        </Key>
      </div>
      <Key bright={replay.isAtLast} onclick={() => inReplay(replay.stop)}>
        {t('mechs.controls.done')}
      </Key>
    </div>
  {:else}
    {#if isPlaying}
      <div class="keys actions">
        {#each ALL_ACTIONS as type (type)}
          {const { key, icon } = $derived(ACTIONS[type])}
          <Key
            shortcut={key}
            pressed={type === action}
            disabled={!picker.can(type)}
            onclick={() => onbegin(type)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
            {t(`mechs.actions.${type}.title`)}{type === 'smoke' && mech ? ` ${mech.smokes}` : ''}
          </Key>
        {/each}
      </div>
    {/if}
    <div class="keys">
      <div class="keys choices {action}">
        {#each choices as move, index (index)}
          <Key
            bright
            label={t(moveInWords(move))}
            disabled={!table.canMove}
            onclick={() => send(move)}
          >
            {@render face(move)}
          </Key>
        {:else}
          <p role="status">{prompt}</p>
        {/each}
      </div>
      <div class="keys onward narrow">
        <Key
          label={t('mechs.controls.replay')}
          disabled={!replay.canStart}
          onclick={() => inReplay(replay.start)}
        >
          <Icon name="turn" /><small>{t('mechs.controls.replay')}</small>
        </Key>
      </div>
      {#if isPlaying}
        <div class="keys end">
          <Key
            shortcut="e"
            bright={mech && !picker.hasPoints}
            disabled={!picker.canEnd}
            onclick={picker.end}
          >
            {t('mechs.controls.endTurn')}
          </Key>
        </div>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 4px;
  }

  .keys {
    display: flex;
    flex: 1 1 0;
    gap: 4px;
    min-width: 0;
  }

  /* Where the words differ much in length, each key takes what it needs. */
  .actions:not(:lang(en)) > :global(button) {
    flex-basis: auto;
    font-size: 0.6875rem;
    letter-spacing: -0.03em;
  }

  .narrow {
    flex: none;
    min-width: 48px;
  }

  .end {
    flex: 0 0 72px;
  }

  .strike {
    --side: var(--spark);
  }

  .dodge,
  .counter {
    --side: var(--guard);
  }

  p {
    align-content: center;
    padding: 0 6px;
    font-size: 0.8125rem;
    line-height: 1.15;
  }

  .caption {
    min-height: 44px;
    font-size: 0.9375rem;
  }

  svg {
    width: 19px;
    height: 19px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
