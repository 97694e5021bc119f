<script lang="ts">
  import { message } from '../../shared/messages/message.ts';
  import { draft } from '../app/draft.svelte.ts';
  import NameField from '../app/session/NameField.svelte';
  import Page from '../app/Page.svelte';
  import { session } from '../app/session/session.svelte.ts';
  import SignedIn from '../app/session/SignedIn.svelte';
  import { Task } from '../app/task.svelte.ts';
  import Rich from '../language/Rich.svelte';
  import { t } from '../language/t.ts';
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';
  import InlineError from '../ui/InlineError.svelte';
  import OpenGames from './lobby/OpenGames.svelte';

  const task = new Task();
  const name = draft('name', '');

  function enter(event: SubmitEvent) {
    event.preventDefault();
    void task.run(() => session.enter(name.value).then(name.clear));
  }
</script>

{#if session.player === null}
  <Page title={t('home.lobby.title')}>
    <Message title={t('home.lobby.stranger')} mood="honking">
      <p>{t('home.lobby.purpose')}</p>
      <form class="stack" onsubmit={enter}>
        <NameField bind:name={name.value} />
        <InlineError text={task.failure} />
        <Button submit look="primary" busy={task.busy}>{t('home.lobby.enter')}</Button>
      </form>
      <p class="soft">
        <Rich message={message('play.join.playedBefore')} href="/sign-in?next=/lobby" />
      </p>
    </Message>
  </Page>
{:else}
  <SignedIn title={t('home.lobby.title')}>
    <div class="stack">
      <h1>{t('home.lobby.title')}</h1>
      <p>{t('home.lobby.purpose')}</p>
    </div>
    <OpenGames />
  </SignedIn>
{/if}
