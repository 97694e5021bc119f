<!-- @component What a link shows to someone without a seat. Nothing changes until they confirm. -->
<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import NameField from '../../app/session/NameField.svelte';
  import Page from '../../app/Page.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import type { KindEntry } from '../../games/types.ts';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Message from '../../ui/Message.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { termsOf } from '../words/terms.ts';
  import { endingOf } from '../words/ending.ts';
  import type { LiveGame } from '../live-game.svelte.ts';
  import { seatName } from '../words/names.ts';
  import { isChallenged } from '../seats.ts';

  interface Props {
    live: LiveGame;
    game: Game;
    entry: KindEntry;
    title: string;
    invite?: string;
  }

  const { live, game, entry, title, invite }: Props = $props();
  const task = new Task();
  const signInUrl = `/sign-in?next=${location.pathname}${location.hash}`;
  const hasRoom = $derived(
    game.seats.some(({ type }) => type === 'anyone' || (invite && type === 'invite')),
  );
  let name = $state('');

  function join(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      await session.enter(name, invite);
      const joined = await live.write(({ id }) =>
        api.request('POST /games/{id}/join', { params: { id }, body: { invite } }),
      );
      if (!joined) throw live.writeError;
    });
  }
</script>

<Page title="Invitation">
  {#if session.player === undefined && !session.error}
    <Loading />
  {:else if isChallenged(game, session.player)}
    <Lazy load={() => import('../challenge/Challenge.svelte')} props={{ live, game, title }} />
  {:else if game.status === 'waiting' && hasRoom}
    <Message title="{seatName(game, 0)} invites you to play {title}" mood="honking">
      <p>{termsOf(game, entry)}. {session.player ? '' : 'No password, nothing to install.'}</p>
      <form class="stack" onsubmit={join}>
        {#if session.player && !session.asksName}
          <p>You will play as <b><bdi>{session.player.name}</bdi></b>.</p>
        {:else}
          <NameField bind:name />
        {/if}
        <InlineError text={task.failure} />
        <Button submit look="primary" busy={task.busy}>Join the game</Button>
      </form>
      {#if !session.player}
        <p class="soft">Played before? <a href={signInUrl}>Sign in first</a></p>
      {/if}
    </Message>
  {:else if game.status === 'cancelled'}
    <Message title="This game is off" mood="sad">
      <p>{endingOf(game)} Ask {seatName(game, 0)} for a new invitation, or send one of your own.</p>
      <Button look="primary" href="/">Start a game</Button>
    </Message>
  {:else}
    <Message title="This invitation has been used">
      <p>Every seat is taken. If one of them is yours, your sign-in link brings it back.</p>
      <Button look="primary" href={signInUrl}>Sign in to my seat</Button>
      <Button href="/">Start a game</Button>
    </Message>
  {/if}
</Page>
