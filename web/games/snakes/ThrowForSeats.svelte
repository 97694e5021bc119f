<!-- @component "Throw for me" on a shared device, which never stops at a seat that has it on. -->
<script lang="ts">
  import { isMyTurn, isOver } from '../../../shared/api/client/index.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import { seatName } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import type { TableModel } from '../types.ts';

  const { table }: { table: TableModel<'snakes'> } = $props();
  const game = $derived(table.game);
  /** The board is made afresh for the next seat, which would close the dialog. */
  const isPassing = $derived(isMyTurn(game) && !table.canMove);
  const task = new Task();
  let isOpen = $state(false);
  let choices = $state<{ seat: number; wasOn: boolean; on: boolean }[]>([]);

  /** Only a seat's own view says whether it has this on. */
  async function choiceOf(seat: number) {
    const seen = await table.transport?.read({ seat });
    const on = seen?.kind === 'snakes' && seen.view.throwForMe;
    return { seat, wasOn: on, on };
  }

  function open() {
    isOpen = true;
    choices = [];
    const playing = game.yourSeats.filter((seat) => !game.seats[seat]?.left);
    void task.run(async () => (choices = await Promise.all(playing.map(choiceOf))));
  }

  function save(event: SubmitEvent) {
    event.preventDefault();
    isOpen = false;
    // Those turned off go first, or the game could play itself to the end in between.
    const changes = choices
      .filter(({ on, wasOn }) => on !== wasOn)
      .sort((one, other) => Number(one.on) - Number(other.on));
    void table.write(async (transport, options) => {
      for (const { seat, on } of changes) {
        const changed = await transport.move({ type: 'throw-for-me', on }, { seat });
        if (isOver(changed.game)) break;
      }
      return transport.read(options);
    });
  }
</script>

<Button small look="quiet" disabled={isPassing || isOver(game)} onclick={open}>
  {t('snakes.sharedDevice.open')}
</Button>

{#if isOpen}
  <Dialog title={t('snakes.moves.throwForMe')} onclose={() => (isOpen = false)}>
    <form class="stack" onsubmit={save}>
      <p>{t('snakes.sharedDevice.question')}</p>
      {#each choices as choice (choice.seat)}
        <label class="row">
          <input type="checkbox" bind:checked={choice.on} />
          {seatName(game, choice.seat)}
        </label>
      {/each}
      <InlineError text={task.failure}>
        <Button small onclick={open}>{t('snakes.sharedDevice.tryAgain')}</Button>
      </InlineError>
      <Button submit look="primary" busy={task.busy || table.busy} disabled={!!task.failure}>
        {t('snakes.sharedDevice.save')}
      </Button>
    </form>
  </Dialog>
{/if}
