<!--
  @component Stands in for the board while a shared device changes hands. It says nothing of the
  last move, since the page knows that only as the leaving seat was told it.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Game } from '../../../shared/api/client/index.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Message from '../../ui/Message.svelte';
  import { seatName } from '../words/names.ts';

  interface Props {
    game: Game;
    seat: number;
    busy: boolean;
    onready: () => void;
  }

  const { game, seat, busy, onready }: Props = $props();
  const name = $derived(seatName(game, seat));
  let action: HTMLElement;

  onMount(() => action.querySelector('button')?.focus());
</script>

<Message title={t('gameDialogs.handOver.title', { name })} mood="honking" plumage={seat}>
  <p>{t('gameDialogs.handOver.lookAway')}</p>
  <div class="stack" bind:this={action}>
    <Button look="primary" {busy} onclick={onready}>
      {t('gameDialogs.handOver.ready', { name })}
    </Button>
  </div>
</Message>
