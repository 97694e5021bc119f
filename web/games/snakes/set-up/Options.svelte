<script lang="ts">
  import { untrack } from 'svelte';
  import { Refusal } from '../../../../shared/engine/core/refusal.ts';
  import {
    DEFAULT_OPTIONS,
    FINISHES,
    type SnakesOptions,
  } from '../../../../shared/games/snakes/board/squares.ts';
  import { makeBoardText, parseBoard } from '../../../../shared/games/snakes/board/text.ts';
  import { checkBoard, checkOptions } from '../../../../shared/games/snakes/check-options.ts';
  import { bonusGoInWords } from '../../../../shared/games/snakes/words.ts';
  import { draft } from '../../../app/draft.svelte.ts';
  import { t } from '../../../language/t.ts';
  import InlineError from '../../../ui/InlineError.svelte';
  import MeanTurns from '../MeanTurns.svelte';
  import BoardField from './BoardField.svelte';

  let { options = $bindable() }: { options: Partial<SnakesOptions> } = $props();
  /** The player's own board as it is typed, sound or not. `options.board` is the last sound one. */
  const typed = draft<string | null>('snakes/board', null);
  // Starting a game clears the options but leaves the typed text.
  untrack(
    () => (typed.value = options.board ? (typed.value ?? makeBoardText(options.board)) : null),
  );
  /** Keeps the player's own board while they look at the usual one. */
  let setAside: string | null = null;

  const chosen = $derived({ ...DEFAULT_OPTIONS, ...$state.snapshot(options) });
  const board = $derived(typed.value === null ? chosen.board : soundBoardIn(typed.value));
  const turns = $derived(board instanceof Refusal ? board : checkOptions(chosen));
  const fault = $derived(turns instanceof Refusal ? t(turns.message) : '');

  function soundBoardIn(text: string) {
    const jumps = parseBoard(text);
    return jumps instanceof Refusal ? jumps : (checkBoard(jumps) ?? jumps);
  }

  function type(text: string) {
    typed.value = text;
    if (!(board instanceof Refusal)) options.board = board;
  }

  function chooseBoard(isOwn: boolean) {
    if (isOwn) {
      options.board = DEFAULT_OPTIONS.board;
      type(setAside ?? makeBoardText(DEFAULT_OPTIONS.board));
    } else {
      setAside = typed.value;
      typed.value = null;
      delete options.board;
    }
  }
</script>

<label>
  {t('snakes.setUp.dice')}
  <select bind:value={() => chosen.dice, (dice) => (options.dice = dice)}>
    <option value={1}>{t('snakes.houseRules.oneDie')}</option>
    <option value={2}>{t('snakes.houseRules.twoDice')}</option>
  </select>
</label>
<label class="row">
  <input
    type="checkbox"
    bind:checked={() => chosen.sixToStart, (on) => (options.sixToStart = on)}
  />
  {t('snakes.houseRules.sixToStart')}
</label>
<label class="row">
  <input type="checkbox" bind:checked={() => chosen.bonusGo, (on) => (options.bonusGo = on)} />
  {t(bonusGoInWords(chosen.dice))}
</label>
<label>
  {t('snakes.setUp.finish')}
  <select bind:value={() => chosen.finish, (finish) => (options.finish = finish)}>
    {#each FINISHES as value (value)}
      <option {value}>{t(`snakes.houseRules.finishes.${value}`)}</option>
    {/each}
  </select>
</label>
<label>
  {t('snakes.setUp.board')}
  <select bind:value={() => typed.value !== null, chooseBoard}>
    <option value={false}>{t('snakes.setUp.usual')}</option>
    <option value={true}>{t('snakes.setUp.own')}</option>
  </select>
</label>
{#snippet verdict()}
  <InlineError text={fault} />
  <div role="status">
    {#if typeof turns === 'number'}<MeanTurns {turns} />{/if}
  </div>
{/snippet}
{#if typed.value !== null}
  <BoardField text={typed.value} board={chosen.board} {fault} ontype={type}>
    {@render verdict()}
  </BoardField>
{:else}
  {@render verdict()}
{/if}
