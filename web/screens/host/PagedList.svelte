<!-- @component A list that the server gives a page at a time. -->
<script lang="ts" generics="Item extends { id: string }">
  import { onMount, type Snippet } from 'svelte';
  import { explain } from '../../app/explain-error.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import Loading from '../../ui/Loading.svelte';

  interface Props {
    label: string;
    /** Said if there are no items. */
    empty: string;
    read: (cursor?: string) => Promise<{ items: Item[]; cursor: string | null }>;
    row: Snippet<[Item]>;
  }

  const { label, empty, read, row }: Props = $props();
  let items = $state.raw<Item[]>([]);
  /** Null once the last page has been read. */
  let cursor = $state<string | null>();
  let error = $state.raw<unknown>();
  let isBusy = $state(false);

  async function readOn() {
    isBusy = true;
    try {
      // A page may be empty, and yet not the last.
      for (const { length } = items; cursor !== null && items.length === length;) {
        const page = await read(cursor);
        items = [...items, ...page.items.filter(({ id }) => !items.some((old) => old.id === id))];
        ({ cursor } = page);
      }
      error = undefined;
    } catch (failure) {
      error = failure;
    } finally {
      isBusy = false;
    }
  }

  export function replace(id: string, item?: Item) {
    items = items.flatMap((old) => (old.id === id ? (item ?? []) : old));
  }

  onMount(() => void readOn());
</script>

{#if items.length > 0}
  <ul aria-label={label}>
    {#each items as item (item.id)}<li>{@render row(item)}</li>{/each}
  </ul>
{:else if cursor === null}
  <p class="soft" role="status">{empty}</p>
{:else if isBusy}
  <Loading />
{/if}
<InlineError text={error ? explain(error).advice : ''}>
  <Button small busy={isBusy} onclick={readOn}>{t('shell.tryAgain')}</Button>
</InlineError>
{#if cursor && !error}
  <Button busy={isBusy} onclick={readOn}>{t('hostActs.more')}</Button>
{/if}

<style>
  li:not(:first-child) {
    margin-top: 10px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
</style>
