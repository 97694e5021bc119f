<script lang="ts">
  import type { LogLine } from '../../games/types.ts';
  import { t } from '../../language/t.ts';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    lines: LogLine[];
    lastLooked?: number;
    onclose: () => void;
  }

  const { lines, lastLooked = Infinity, onclose }: Props = $props();
  const newestFirst = $derived(lines.toReversed());
  const parts = $derived([
    [t('gameDialogs.log.new'), newestFirst.filter(({ number }) => number > lastLooked)],
    [
      lastLooked === Infinity ? t('gameDialogs.log.all') : t('gameDialogs.log.earlier'),
      newestFirst.filter(({ number }) => number <= lastLooked),
    ],
  ] as const);
</script>

<Dialog title={t('gameDialogs.log.title')} {onclose}>
  {#each parts as [heading, part] (heading)}
    {#if part.length > 0}
      <h3 class="soft">{heading}</h3>
      <ol>
        {#each part as { number, text } (number)}<li>{text}</li>{/each}
      </ol>
    {/if}
  {/each}
</Dialog>

<style>
  li {
    padding: 5px 0;
    border-top: 1px solid var(--line);
  }
</style>
