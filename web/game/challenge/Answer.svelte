<!-- @component The three answers to a challenge. Blocking declines it too. -->
<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Block from '../Block.svelte';

  interface Props {
    game: Game;
    onaccepted: () => unknown;
    onrefused: () => unknown;
  }

  const { game, onaccepted, onrefused }: Props = $props();
  const task = new Task();
  const challenger = $derived(game.seats[0]);

  const accept = () => task.run(() => api.join(game.id).then(onaccepted));
  const decline = () => task.run(() => api.resign(game.id).then(onrefused));
</script>

<Notice text={task.failure} />
<div class="row">
  <Button look="primary" busy={task.busy} onclick={accept}>Accept</Button>
  <Button busy={task.busy} onclick={decline}>Decline</Button>
  {#if challenger?.playerId && challenger.name}
    <Block player={{ id: challenger.playerId, name: challenger.name }} onblocked={decline} />
  {/if}
</div>

<style>
  div > :global(.button:not(.quiet)) {
    flex: 1;
  }
</style>
