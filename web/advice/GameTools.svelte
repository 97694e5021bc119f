<!-- @component Hint and Save, each where it is allowed. What they do is loaded on first use. -->
<script lang="ts">
  import type { KindPage, Table } from '../games/contract.ts';
  import { kindNamed } from '../games/kinds.ts';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';

  const { table }: { table: Table } = $props();
  const game = $derived(table.game);
  const people = $derived(game.seats.filter(({ type }) => type !== 'bot').length);
  const isPlaying = $derived(game.status === 'active' && !game.seats[game.you ?? -1]?.left);
  let kind = $state.raw<KindPage>();
  let tool = $state<'hint' | 'save'>();

  const allowsHints = $derived(
    kind?.nameMove &&
      (people === 1 ||
        (kind.allowsHints?.(game.options) ?? (game.options as { hints?: boolean }).hints)),
  );

  $effect(() => {
    void kindNamed(game.kind)
      ?.load()
      .then((page) => (kind = page.default));
  });
</script>

{#if isPlaying && game.you !== null}
  {#if allowsHints}
    <Button small look="quiet" busy={!!tool} onclick={() => (tool = 'hint')}>Hint</Button>
  {/if}
  {#if people === game.yourSeats.length}
    <Button small look="quiet" label="Save to a file" onclick={() => (tool = 'save')}>Save</Button>
  {/if}
{/if}
{#if tool && kind}
  <Lazy
    load={() => import('./Tool.svelte')}
    props={{ tool, table, kind, ondone: () => (tool = undefined) }}
  />
{/if}
