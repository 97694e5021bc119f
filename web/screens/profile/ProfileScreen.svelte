<!-- @component A player's address: their profile for other players, and a challenge for a newcomer. -->
<script lang="ts">
  import { ApiError } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import ErrorScreen from '../../app/ErrorScreen.svelte';
  import Page from '../../app/Page.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { t, translated } from '../../language/t.ts';
  import { isolated } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Message from '../../ui/Message.svelte';
  import Newcomer from './Newcomer.svelte';
  import Profile from './Profile.svelte';

  const { id }: { id: string } = $props();
  const isSignedIn = $derived(!!session.player);
</script>

{#snippet refusal(title: string, advice: string)}
  <Page {title}>
    <Message {title} mood="sad">
      <p>{advice}</p>
      <Button look="primary" href="/">{t('play.startGame')}</Button>
    </Message>
  </Page>
{/snippet}

{#snippet failure(error: unknown)}
  {const problem = $derived(error instanceof ApiError ? error.problem : null)}
  {#if problem?.code === 'no-such-player'}
    {@render refusal(t('people.gone.title'), t('people.gone.advice'))}
  {:else if problem?.code === 'blocked'}
    {@render refusal(t('people.closed'), translated(problem))}
  {:else}
    <ErrorScreen {error} />
  {/if}
{/snippet}

{#if session.asksName}
  {#await api.request('GET /players/{id}/card', { params: { id } })}
    <Page><Loading /></Page>
  {:then card}
    {#if card.unavailable}
      {@render refusal(card.name, t('people.unavailable', { name: isolated(card.name) }))}
    {:else}
      <Newcomer {card} />
    {/if}
  {:catch error}
    {@render failure(error)}
  {/await}
{:else if isSignedIn}
  {#await api.request('GET /players/{id}', { params: { id } })}
    <Page><Loading /></Page>
  {:then profile}
    <Profile {profile} />
  {:catch error}
    {@render failure(error)}
  {/await}
{:else if session.error}
  <ErrorScreen error={session.error} />
{:else}
  <Page><Loading /></Page>
{/if}
