<!-- @component Hint and Save, each where it is allowed. What they do is loaded on first use. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { KindPage, TableModel } from '../../games/types.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import type { IconName } from '../../ui/icons.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { sharesHints } from '../words/terms.ts';

  /** The letters that a phone's bar has room for. Longer words give way to icons. */
  const ROOM = 9;

  const { table, kind }: { table: TableModel; kind: KindPage } = $props();
  const game = $derived(table.game);
  const people = $derived(game.seats.filter(({ type }) => type !== 'bot').length);
  const isHintAllowed = $derived(people === 1 || sharesHints(game) || kind.allowsHints?.(game));
  const wordsFit = $derived((t('play.bar.hint') + t('play.bar.save')).length <= ROOM);
  let tool = $state<'hint' | 'save'>();

  function save() {
    const obstacle = kind.whyNotSave?.(game);
    if (obstacle) table.say(obstacle);
    else tool = 'save';
  }
</script>

{#snippet button(icon: IconName, word: string, props: ComponentProps<typeof Button>)}
  {#if wordsFit}
    <Button small look="quiet" {...props}>{word}</Button>
  {:else}
    <Button look="quiet" {icon} label={word} {...props} />
  {/if}
{/snippet}

{#if kind.nameMove && !kind.isHintless?.(game) && isHintAllowed}
  {@render button('bulb', t('play.bar.hint'), { busy: !!tool, onclick: () => (tool = 'hint') })}
{/if}
{#if people === game.yourSeats.length}
  {@render button('download', t('play.bar.save'), {
    label: t('play.bar.saveLabel'),
    onclick: save,
  })}
{/if}

{#if tool}
  <Lazy
    load={withWords(['gameDialogs'], () => import('./Tool.svelte'))}
    props={{ tool, table, kind, onclose: () => (tool = undefined) }}
  />
{/if}
