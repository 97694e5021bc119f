<script lang="ts">
  import type { Player } from '../../../shared/api/client/index.ts';
  import { setBlocked } from '../../app/session/blocks.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { isolated } from '../words/names.ts';

  const { player, onblocked }: { player: Player; onblocked: () => void } = $props();
  const task = new Task();
  const name = $derived(isolated(player.name));
  let asks = $state(false);

  const block = () =>
    task.run(async () => {
      await setBlocked(player.id, true);
      asks = false;
      onblocked();
    });
</script>

<Button
  small
  look="quiet"
  label={t('gameDialogs.block.label', { name })}
  onclick={() => (asks = true)}
>
  {t('gameDialogs.block.button')}
</Button>

{#if asks}
  <Dialog title={t('gameDialogs.block.question', { name })} onclose={() => (asks = false)}>
    <p>
      {t('gameDialogs.block.consequence')}
    </p>
    <InlineError text={task.failure} />
    <div class="row wrap">
      <Button onclick={() => (asks = false)}>{t('gameDialogs.block.cancel')}</Button>
      <Button look="danger" busy={task.busy} onclick={block}>
        {t('gameDialogs.block.button')}
      </Button>
    </div>
  </Dialog>
{/if}
