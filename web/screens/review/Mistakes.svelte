<!-- @component The few mistakes that mattered: the viewer's, or for a spectator everybody's. -->
<script lang="ts">
  import { worstMoves } from '../../../shared/engine/analysis/review.ts';
  import { t } from '../../language/t.ts';
  import { actor } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import type { Replay } from './replay.svelte.ts';

  const { replay }: { replay: Replay } = $props();
  const { viewer, narrated, reviewed } = $derived(replay);
  const seats = $derived(viewer === null ? narrated.seats.map((_, seat) => seat) : [viewer]);

  function show(move: number) {
    replay.goTo(move);
    // On a phone the board is a screen above this list.
    scrollTo({ top: 0 });
  }
</script>

<section aria-label={t('review.mistakes.label')}>
  {#each seats as seat (seat)}
    <div class="row wrap">
      <h2>{t('review.mistakes.heading', actor(narrated, seat))}</h2>
      <div class="row wrap">
        {#each worstMoves(reviewed, seat) as move (move)}
          <Button small onclick={() => show(move)}>{t('review.mistakes.move', { move })}</Button>
        {:else}
          <p class="soft">{t('review.mistakes.none')}</p>
        {/each}
      </div>
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    gap: 8px;
  }

  h2 {
    font-size: 1rem;
    overflow-wrap: anywhere;
  }
</style>
