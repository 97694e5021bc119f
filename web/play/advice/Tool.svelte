<!-- @component Carries out a press of Hint or Save. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { KindPage, TableModel } from '../../games/types.ts';
  import { t } from '../../language/t.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { saveGame, toggleHint } from './tools.ts';

  interface Props {
    tool: 'hint' | 'save';
    table: TableModel;
    kind: KindPage;
    onclose: () => void;
  }

  const { tool, table, kind, onclose }: Props = $props();
  const asks = untrack(() => tool === 'save' && !table.game.practice);

  onMount(() => {
    if (!asks) void (tool === 'hint' ? toggleHint(table, kind) : saveGame(table)).finally(onclose);
  });
</script>

{#if asks}
  <Confirm
    question={t('gameDialogs.save.question')}
    consequence={t('gameDialogs.save.consequence')}
    yes={t('gameDialogs.save.yes')}
    no={t('shell.notNow')}
    busy={table.busy}
    onyes={() => void saveGame(table)}
    {onclose}
  />
{/if}
