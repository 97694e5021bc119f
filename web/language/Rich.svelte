<!--
@component A sentence with markup in it. `<b>` and `<code>` stand for themselves, `<a>` leads to
`href`, and `<slot>` is drawn by the child snippet. Parameters always stay text.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatWithTags } from '../../shared/messages/format.ts';
  import type { Message } from '../../shared/messages/message.ts';
  import { catalogue } from './t.ts';

  const {
    message,
    href,
    children,
  }: { message: Message; href?: string; children?: Snippet<[string]> } = $props();

  const tags = Object.fromEntries(
    ['b', 'code', 'a', 'slot'].map((tag) => [
      tag,
      (words: unknown[]) => ({ tag, text: words.join('') }),
    ]),
  );
</script>

{#each formatWithTags(catalogue, message, tags) as piece, index (index)}
  {#if typeof piece === 'string'}
    {piece}
  {:else if piece.tag === 'a'}
    <a {href}>{piece.text}</a>
  {:else if piece.tag === 'slot'}
    {@render children?.(piece.text)}
  {:else if piece.tag === 'code'}
    <code>{piece.text}</code>
  {:else}
    <b>{piece.text}</b>
  {/if}
{/each}
