<!-- @component A goose, a heading and a few words, in the middle of the screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Goose, { type Mood } from './Goose.svelte';

  interface Props {
    title: string;
    mood?: Mood;
    plumage?: number;
    /** Takes the place of the plain goose. */
    portrait?: Snippet;
    children: Snippet;
  }

  const { title, mood, plumage, portrait, children }: Props = $props();
</script>

<section class="stack">
  <div class="portrait">
    {#if portrait}{@render portrait()}{:else}<Goose {mood} {plumage} />{/if}
  </div>
  <h1>{title}</h1>
  {@render children()}
</section>

<style>
  section {
    width: min(100%, 380px);
    margin: auto;
    padding-bottom: 8vh;
    text-align: center;
  }

  section :global(label) {
    text-align: start;
  }

  .portrait {
    width: 168px;
    height: 168px;
    margin: 0 auto;
    padding: 16px 20px 24px;
    border-radius: 50%;
    background: linear-gradient(var(--sky) 68%, var(--grass-light) 0 80%, var(--grass) 0);
  }
</style>
