<!-- @component Everything under /host. `id` is the rest of the path. -->
<script lang="ts">
  import { parseFragment } from '../../../shared/api/links.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import SignedIn from '../../app/session/SignedIn.svelte';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Message from '../../ui/Message.svelte';
  import Claim from './Claim.svelte';
  import HostedPlayer from './HostedPlayer.svelte';
  import Log from './Log.svelte';
  import Overview from './Overview.svelte';
  import Roster from './Roster.svelte';

  const SECTIONS = [
    ['overview', '/host'],
    ['players', '/host/players'],
    ['log', '/host/log'],
  ] as const;

  const { id }: { id: string } = $props();
  const [section, playerId] = $derived((id || 'overview').split('/'));
  const hasLink = parseFragment(location.hash)?.kind === 'host';
</script>

{#if hasLink && session.player !== undefined && !session.player?.host}
  <Claim />
{:else}
  <SignedIn title={t('hostActs.page')}>
    {#snippet children(player)}
      {#if player.host}
        <h1>{t('hostActs.page')}</h1>
        <nav aria-label={t('hosting.sections.label')}>
          {#each SECTIONS as [name, href] (name)}
            <a {href} aria-current={name === section && 'page'}>{t(`hosting.sections.${name}`)}</a>
          {/each}
        </nav>
        {#if playerId}
          <HostedPlayer {playerId} />
        {:else if section === 'players'}
          <Roster />
        {:else if section === 'log'}
          <Log />
        {:else}
          <Overview />
        {/if}
      {:else}
        <Message title={t('hosting.closed.title')} mood="sad">
          <p>{t('hosting.closed.advice')}</p>
          <Button look="primary" href="/">{t('shell.myGames')}</Button>
        </Message>
      {/if}
    {/snippet}
  </SignedIn>
{/if}

<style>
  nav {
    display: flex;
    padding: 4px;
    border-radius: 14px;
    background: var(--sunken);
  }

  a {
    flex: auto;
    padding: 10px 4px;
    border-radius: 10px;
    color: inherit;
    font-weight: 700;
    text-align: center;
    text-decoration: none;
  }

  [aria-current='page'] {
    background: var(--card);
    box-shadow: var(--shadow);
  }
</style>
