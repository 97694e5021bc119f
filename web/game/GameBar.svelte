<script lang="ts">
  import { isOver, type Game } from '../../shared/api/client/index.ts';
  import { kindNamed } from '../games/kinds.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { now } from '../ui/now.svelte.ts';
  import { speaker, toggleMute } from '../ui/sound.svelte.ts';
  import { timeLeft } from '../ui/time.ts';
  import KindRules from './KindRules.svelte';
  import type { LiveGame } from './live-game.svelte.ts';
  import { opponentsOf } from './names.ts';
  import Resign from './Resign.svelte';
  import { deadlineOf } from './standing.ts';

  const { live, game }: { live: LiveGame; game: Game } = $props();
  const deadline = $derived(deadlineOf(game));
  const isPlaying = $derived(game.you !== null && !game.seats[game.you]?.left && !isOver(game));
  let showsRules = $state(false);
</script>

<div class="grow">
  <p class="one-line"><b>{opponentsOf(game)}</b></p>
  <p class="one-line soft">
    {kindNamed(game.kind)?.title}
    {#if deadline}· {timeLeft(deadline, now.ms)}{/if}
  </p>
</div>
<Button look="quiet" icon="help" label="Rules" onclick={() => (showsRules = true)} />
<Button
  look="quiet"
  icon={speaker.muted ? 'muted' : 'sound'}
  label={speaker.muted ? 'Turn sound on' : 'Mute'}
  onclick={toggleMute}
/>
{#if isPlaying}<Resign {live} {game} />{/if}

{#if showsRules}
  <Dialog title="How to play" onclose={() => (showsRules = false)}>
    <KindRules kind={game.kind} />
  </Dialog>
{/if}

<style>
  div {
    padding-left: 4px;
    line-height: 1.15;
  }

  .soft {
    font-size: 0.8125rem;
  }
</style>
