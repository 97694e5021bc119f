<script lang="ts">
  import { kindNamed } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import { levelName } from '../../play/words/names.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Goose, { type Mood } from '../../ui/Goose.svelte';
  import { levelBlurb } from '../new/set-ups.ts';

  interface Props {
    kind: string;
    onchoose: (level: string) => void;
    onclose: () => void;
  }

  const MOODS: Mood[] = ['asleep', 'calm', 'honking', 'crowned'];

  const { kind, onchoose, onclose }: Props = $props();
</script>

<Dialog title={t('home.levels.title')} {onclose}>
  <p class="soft">{t('home.levels.fair')}</p>
  {#each Object.keys(kindNamed(kind)?.levels ?? {}) as level, rank (level)}
    <button class="row" onclick={() => onchoose(level)}>
      <span class="goose"><Goose mood={MOODS[rank]} plumage={1} /></span>
      <span class="grow">
        <b>{levelName(level)}</b> <span class="soft">{levelBlurb(kind, level)}</span>
      </span>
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
  }

  b::first-letter {
    text-transform: uppercase;
  }
</style>
