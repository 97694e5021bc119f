<script lang="ts">
  import { onMount } from 'svelte';
  import type { Token } from '../../../shared/api/client/index.ts';
  import { SCOPES } from '../../../shared/api/scopes.ts';
  import { message } from '../../../shared/messages/message.ts';
  import { api } from '../../app/api.ts';
  import { draft } from '../../app/draft.svelte.ts';
  import NameInput from '../../app/session/NameInput.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import SignedIn from '../../app/session/SignedIn.svelte';
  import { Task } from '../../app/task.svelte.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Loading from '../../ui/Loading.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import NewToken from './NewToken.svelte';
  import TokenRow from './TokenRow.svelte';

  const task = new Task();
  let tokens = $state.raw<Token[]>();
  let made = $state.raw<Token & { token: string }>();
  const name = draft('token-name', '');
  const scopes = draft('token-scopes', [...SCOPES]);
  const hasNoScope = $derived(scopes.value.length === 0);

  /** Makes a change, if given one, and shows the list as the server then has it. */
  const update = (change?: () => Promise<unknown>) =>
    task.run(async () => {
      await change?.();
      ({ tokens } = await api.request('GET /me/tokens', {}));
      if (!tokens.some(({ id }) => id === made?.id)) made = undefined;
    });

  function create(event: SubmitEvent) {
    event.preventDefault();
    if (hasNoScope) return;
    void update(async () => {
      made = await api.request('POST /me/tokens', {
        body: { name: name.value.trim() || undefined, scopes: scopes.value },
      });
      name.clear();
    });
  }

  onMount(() => void update());
</script>

<SignedIn title={t('account.tokens.title')}>
  <div class="stack">
    <h1>{t('account.tokens.title')}</h1>
    <p><Rich message={message('account.tokens.meaning')} href="/docs" /></p>
  </div>
  {#if !session.player?.suspended}<form class="card stack" onsubmit={create}>
      <label>
        {t('account.tokens.name')}
        <NameInput bind:name={name.value} placeholder={t('account.tokens.placeholder')} />
      </label>
      <fieldset>
        <legend>{t('account.tokens.scopes.legend')}</legend>
        {#each SCOPES as scope (scope)}
          <label class="row">
            <input type="checkbox" value={scope} bind:group={scopes.value} />
            <span class="grow">{t(`account.tokens.scopes.${scope}`)}</span>
            <code class="soft">{scope}</code>
          </label>
        {/each}
      </fieldset>
      {#if hasNoScope}<InlineError text={t('account.tokens.scopes.none')} />{/if}
      <Button submit look="primary" busy={task.busy}>{t('account.tokens.create')}</Button>
    </form>{/if}
  <InlineError text={task.failure}>
    {#if !tokens}<Button small onclick={() => update()}>{t('shell.tryAgain')}</Button>{/if}
  </InlineError>
  {#if made}<NewToken secret={made.token} />{/if}
  {#if tokens}
    <ul class="stack" aria-label={t('account.tokens.list')}>
      {#each tokens as token (token.id)}<TokenRow {token} busy={task.busy} {update} />{/each}
    </ul>
  {:else if task.busy}
    <Loading />
  {/if}
</SignedIn>

<style>
  fieldset label {
    min-height: 44px;
    font-weight: 400;
  }
</style>
