<!-- @component Whose yard it is, and which of its lawns are left. -->
<script lang="ts">
  import { message } from '../../../../shared/messages/message.ts';
  import Rich from '../../../language/Rich.svelte';
  import type { YardNow } from './yard-now.ts';

  const { title, yard }: { title: string; yard: YardNow } = $props();
  const { eaten, variant } = $derived(yard);
  const cells = $derived(variant.lawns.reduce((sum, length) => sum + length));
  const isEaten = (length: number, index: number) =>
    index - variant.lawns.indexOf(length) < eaten.filter((lawn) => lawn.length === length).length;
</script>

<h2 class="two-lines">{title}</h2>
<p class="soft" style:--cells={cells}>
  <span class="lawns" aria-hidden="true">
    {#each variant.lawns as length, index (index)}
      <i class={{ eaten: isEaten(length, index) }} style:--length={length}></i>
    {/each}
  </span>
  <span>
    <Rich message={message('lawns.left', { count: variant.lawns.length - eaten.length })}>
      {#snippet children(words)}<span class="unseen">{words}</span>{/snippet}
    </Rich>
  </span>
</p>

<style>
  /* Two lines fit in the room that the board leaves for one. */
  h2 {
    flex: auto;
    align-content: center;
    min-height: 22px;
    font-size: 0.9rem;
    line-height: 1;
  }

  /* The lawns are drawn shorter before the title takes a second line. */
  p {
    display: grid;
    flex-shrink: 1000;
    grid-template-columns: minmax(min(var(--cells) * 3px, 60px), auto) auto;
    align-items: center;
    gap: 6px;
    max-width: 100%;
    font-size: 0.8125rem;
    font-weight: 600;
    white-space: nowrap;
  }

  .lawns {
    display: flex;
    gap: 2px;
    min-width: 0;
  }

  i {
    width: calc(var(--length) * min(5px, 100px / var(--cells)) + 1px);
    height: 9px;
    border-radius: 2.5px;
    background: var(--grass);
    box-shadow: inset 0 -2px var(--grass-dark);
  }

  .eaten {
    height: 2px;
    margin-top: 7px;
    background: var(--soil);
    box-shadow: none;
  }
</style>
