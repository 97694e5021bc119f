<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Goose, { type Mood } from '../../ui/Goose.svelte';

  interface Props {
    levels: Record<string, string>;
    onchoose: (level: string) => void;
    onclose: () => void;
  }

  const MOODS: Mood[] = ['asleep', 'calm', 'honking', 'crowned'];

  const { levels, onchoose, onclose }: Props = $props();
</script>

<Dialog title="How hungry is Bati?" {onclose}>
  <p class="soft">The computer goose never peeks.</p>
  {#each Object.entries(levels) as [level, words], rank (level)}
    <button class="row" onclick={() => onchoose(level)}>
      <span class="goose"><Goose mood={MOODS[rank]} plumage={1} /></span>
      <span class="grow"><b>{level}</b> <span class="soft">{words}</span></span>
    </button>
  {/each}
</Dialog>

<style>
  button {
    gap: 16px;
    padding: 8px 14px;
    border: 1.5px solid var(--line);
    border-radius: 12px;
    background: var(--paper);
    box-shadow: 0 2.5px 0 var(--line);
    text-align: start;
    cursor: pointer;
  }

  button:hover {
    background: var(--accent-wash);
  }

  .goose {
    width: 50px;
  }

  b {
    display: block;
    text-transform: capitalize;
  }
</style>
