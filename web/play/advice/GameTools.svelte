<!-- @component Hint and Save, each where it is allowed. What they do is loaded on first use. -->
<script lang="ts">
  import type { KindPage, TableModel } from '../../games/types.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { sharesHints } from '../words/terms.ts';

  const { table, kind }: { table: TableModel; kind: KindPage } = $props();
  const game = $derived(table.game);
  const people = $derived(game.seats.filter(({ type }) => type !== 'bot').length);
  const isHintAllowed = $derived(people === 1 || sharesHints(game) || kind.allowsHints?.(game));
  let tool = $state<'hint' | 'save'>();

  function save() {
    const obstacle = kind.whyNotSave?.(game);
    if (obstacle) table.say(obstacle);
    else tool = 'save';
  }
</script>

{#if kind.nameMove && !kind.isHintless?.(game) && isHintAllowed}
  <Button small look="quiet" busy={!!tool} onclick={() => (tool = 'hint')}>
    {t('play.bar.hint')}
  </Button>
{/if}
{#if people === game.yourSeats.length}
  <Button small look="quiet" label={t('play.bar.saveLabel')} onclick={save}>
    {t('play.bar.save')}
  </Button>
{/if}

{#if tool}
  <Lazy
    load={withWords(['gameDialogs'], () => import('./Tool.svelte'))}
    props={{ tool, table, kind, onclose: () => (tool = undefined) }}
  />
{/if}
