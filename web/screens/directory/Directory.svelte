<script lang="ts">
  import { api } from '../../app/api.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import SignedIn from '../../app/session/SignedIn.svelte';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import { isolated } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { nameOf } from '../people.svelte.ts';
  import PlayerSearch from './PlayerSearch.svelte';

  const task = new Task();
  const isSignedIn = $derived(!!session.player);
  /** Undefined until the server has said. */
  let isListed = $state<boolean>();
  let search = $state<PlayerSearch>();

  const listMe = () =>
    task.run(async () => {
      const me = await api.request('PATCH /me', { body: { listed: true } });
      isListed = me.listed;
      search?.include(me);
    });

  $effect(() => {
    if (!isSignedIn) return;
    api.me().then(
      ({ listed }) => (isListed = listed),
      // The search says so if the server cannot be reached.
      () => {},
    );
  });
</script>

<SignedIn title={t('people.directory.title')}>
  {#snippet children(me)}
    <div class="row wrap">
      <h1 class="grow">{t('people.directory.title')}</h1>
      {#if !me.suspended}<Button small icon="qr" href="/players/{me.id}">
          {t('people.directory.myLink')}
        </Button>{/if}
    </div>
    {#if isListed === false && !me.suspended}
      <div class="card stack">
        <p>{t('people.directory.unlisted')}</p>
        <InlineError text={task.failure} />
        <Button busy={task.busy} onclick={listMe}>{t('people.directory.listMe')}</Button>
      </div>
    {/if}
    <PlayerSearch bind:this={search}>
      {#snippet action(player)}
        {#if !me.suspended}<Button
            small
            href="/new?with=player:{player.id}"
            label={t('people.challengeLabel', { name: isolated(nameOf(player)) })}
          >
            {t('people.challenge')}
          </Button>{/if}
      {/snippet}
    </PlayerSearch>
  {/snippet}
</SignedIn>
