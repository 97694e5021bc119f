<script lang="ts">
  import { draft } from '../app/draft.svelte.ts';
  import Page from '../app/Page.svelte';
  import EnterForm from '../app/session/EnterForm.svelte';
  import { session } from '../app/session/session.svelte.ts';
  import SignedIn from '../app/session/SignedIn.svelte';
  import { t } from '../language/t.ts';
  import Message from '../ui/Message.svelte';
  import OpenGames from './lobby/OpenGames.svelte';

  const name = draft('name', '');
</script>

{#if session.player === null}
  <Page title={t('home.lobby.title')}>
    <Message title={t('home.lobby.stranger')} mood="honking">
      <p>{t('home.lobby.purpose')}</p>
      <EnterForm
        button={t('home.lobby.enter')}
        bind:name={name.value}
        proceed={async () => name.clear()}
      />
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
