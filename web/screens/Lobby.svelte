<script lang="ts">
  import { draft } from '../app/draft.svelte.ts';
  import NameField from '../app/session/NameField.svelte';
  import Page from '../app/Page.svelte';
  import { session } from '../app/session/session.svelte.ts';
  import SignedIn from '../app/session/SignedIn.svelte';
  import { Task } from '../app/task.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';
  import InlineError from '../ui/InlineError.svelte';
  import OpenGames from './lobby/OpenGames.svelte';

  const PURPOSE = 'The lobby has the games that anyone on this server may join.';

  const task = new Task();
  const name = draft('name', '');

  function enter(event: SubmitEvent) {
    event.preventDefault();
    void task.run(() => session.enter(name.value).then(name.clear));
  }
</script>

{#if session.player === null}
  <Page title="Lobby">
    <Message title="Who goes there?" mood="honking">
      <p>{PURPOSE}</p>
      <form class="stack" onsubmit={enter}>
        <NameField bind:name={name.value} />
        <InlineError text={task.failure} />
        <Button submit look="primary" busy={task.busy}>Enter the lobby</Button>
      </form>
      <p class="soft">Played before? <a href="/sign-in?next=/lobby">Sign in first</a></p>
    </Message>
  </Page>
{:else}
  <SignedIn title="Lobby">
    <div class="stack">
      <h1>Lobby</h1>
      <p>{PURPOSE}</p>
    </div>
    <OpenGames />
    <Button icon="plus" href="/new?with=anyone">Offer a game</Button>
  </SignedIn>
{/if}
