<!-- @component The dice as they last fell, and the ways to throw them. -->
<script lang="ts">
  import { isOver } from '../../../shared/api/client/index.ts';
  import { range } from '../../../shared/engine/core/lists.ts';
  import { t } from '../../language/t.ts';
  import { isPassedAround } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import Die from '../../ui/Die.svelte';
  import type { TableModel } from '../types.ts';
  import ThrowForSeats from './ThrowForSeats.svelte';
  import { throwInWords } from './words.ts';

  interface Props {
    table: TableModel<'snakes'>;
    firstNew: number;
    /** Show the player's own last throw, whoever has thrown since. */
    keepsOwnThrow: boolean;
  }

  const { table, firstNew, keepsOwnThrow }: Props = $props();

  const game = $derived(table.game);
  const threw = $derived(
    table.shown
      .filter((event) => event.type === 'threw')
      .findLast(({ seat }) => !keepsOwnThrow || game.yourSeats.includes(seat)),
  );
  const dice = $derived(threw?.dice ?? []);
  const diceLabel = $derived(
    t(keepsOwnThrow ? 'snakes.board.yourLastThrow' : 'snakes.board.lastThrow', {
      dice,
      count: dice.length,
    }),
  );
  const isPlaying = $derived(
    game.you !== null &&
      !table.replay &&
      !game.seats[game.you]?.left &&
      (!isOver(game) || table.pending.length > 0),
  );

  /** The box shows what the server has, so a change that is not saved never looks saved. */
  function toggleThrowForMe(event: MouseEvent) {
    event.preventDefault();
    if (!table.busy && !isOver(game)) {
      void table.move({ type: 'throw-for-me', on: !game.view.throwForMe });
    }
  }
</script>

<div class="throwing row">
  <div class="dice row" role="img" aria-label={diceLabel}>
    {#key threw?.number}
      {#each range(game.options.dice) as die (die)}
        <div class={{ rolling: threw && threw.number > firstNew }}>
          <Die face={dice[die]} />
        </div>
      {/each}
    {/key}
  </div>
  {#if isPlaying}
    <Button look="primary" disabled={!table.canMove} onclick={() => table.move({ type: 'throw' })}>
      {t('snakes.moves.throw')}
    </Button>
    {#if isPassedAround(game)}
      <ThrowForSeats {table} />
    {:else}
      <label class="row">
        <input type="checkbox" checked={game.view.throwForMe} onclick={toggleThrowForMe} />
        {t('snakes.moves.throwForMe')}
      </label>
    {/if}
  {/if}
</div>
{#if keepsOwnThrow}
  <p class="soft">{threw && throwInWords(threw, table.shown[threw.number], game)}</p>
{/if}

<style>
  .dice {
    --die: 42px;
    flex: none;
    gap: 4px;
  }

  .rolling {
    animation: roll 250ms ease-out;
  }

  .throwing > :global(.button) {
    flex: 1;
  }

  label {
    gap: 6px;
    min-height: 44px;
    font-size: 0.875rem;
    line-height: 1.1;
  }

  p {
    min-height: 32px;
    margin-top: 4px;
    font-size: 0.8125rem;
    line-height: 16px;
  }

  @container (max-width: 340px) {
    .throwing {
      gap: 6px;
    }

    .dice {
      --die: 36px;
    }

    .throwing > :global(.button) {
      padding: 0 8px;
    }
  }

  @container (min-width: 540px) and (min-aspect-ratio: 6/5) and (min-height: 420px) {
    .throwing {
      flex-wrap: wrap;
      gap: 4px 14px;
    }

    .dice {
      --die: 60px;
    }

    label {
      flex-basis: 100%;
      font-size: 1rem;
    }
  }

  @keyframes roll {
    from {
      scale: 0.5;
      rotate: -270deg;
    }
  }
</style>
