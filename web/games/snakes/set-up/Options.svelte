<script lang="ts">
  import { Refusal } from '../../../../shared/engine/refusal.ts';
  import { DEFAULT_OPTIONS } from '../../../../shared/games/snakes/board.ts';
  import { checkOptions } from '../../../../shared/games/snakes/check-options.ts';
  import type { SnakesOptions } from '../../../../shared/games/snakes/types.ts';
  import { bonusGoInWords, FINISHES, SIX_TO_START } from '../../../../shared/games/snakes/words.ts';
  import Notice from '../../../ui/Notice.svelte';
  import MeanTurns from '../MeanTurns.svelte';
  import BoardField from './BoardField.svelte';

  let { options = $bindable() }: { options: Partial<SnakesOptions> } = $props();
  let isOwnBoard = $state(false);
  let typingFault = $state('');

  const chosen = $derived({ ...DEFAULT_OPTIONS, ...$state.snapshot(options) });
  const turns = $derived(checkOptions(chosen));
  const fault = $derived(typingFault || (turns instanceof Refusal ? turns.detail : ''));

  function chooseBoard(isOwn: boolean) {
    isOwnBoard = isOwn;
    typingFault = '';
    delete options.board;
  }
</script>

<label>
  Dice
  <select bind:value={() => chosen.dice, (dice) => (options.dice = dice)}>
    <option value={1}>One die</option>
    <option value={2}>Two dice</option>
  </select>
</label>
<label class="row">
  <input
    type="checkbox"
    bind:checked={() => chosen.sixToStart, (on) => (options.sixToStart = on)}
  />
  {SIX_TO_START}
</label>
<label class="row">
  <input type="checkbox" bind:checked={() => chosen.bonusGo, (on) => (options.bonusGo = on)} />
  {bonusGoInWords(chosen.dice)}
</label>
<label>
  Finish
  <select bind:value={() => chosen.finish, (finish) => (options.finish = finish)}>
    {#each Object.entries(FINISHES) as [value, words] (value)}<option {value}>
        {words}
      </option>{/each}
  </select>
</label>
<label>
  Board
  <select bind:value={() => isOwnBoard, chooseBoard}>
    <option value={false}>The usual one</option>
    <option value={true}>My own</option>
  </select>
</label>
{#snippet verdict()}
  <Notice text={fault} />
  <div role="status">
    {#if !fault && typeof turns === 'number'}<MeanTurns {turns} />{/if}
  </div>
{/snippet}
{#if isOwnBoard}
  <BoardField
    bind:board={() => chosen.board, (board) => (options.board = board)}
    bind:fault={typingFault}
  >
    {@render verdict()}
  </BoardField>
{:else}
  {@render verdict()}
{/if}
