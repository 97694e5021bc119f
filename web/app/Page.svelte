<!-- @component The frame of every screen: the bar, the main area, and the tab's title and icon. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { message } from '../../shared/messages/message.ts';
  import { followAccount } from '../language/choice.ts';
  import LanguageSwitch from '../language/LanguageSwitch.svelte';
  import Rich from '../language/Rich.svelte';
  import { t } from '../language/t.ts';
  import { isLocal } from '../local/id.ts';
  import Button from '../ui/Button.svelte';
  import InlineError from '../ui/InlineError.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { isInstalled } from './install.ts';
  import { addressOf, IS_DEMO } from './routing/demo.ts';
  import { route } from './routing/router.svelte.ts';
  import { session } from './session/session.svelte.ts';
  import { Task } from './task.svelte.ts';

  interface Props {
    title?: string;
    /** Something waits for the player, which the tab's icon shows. */
    calling?: boolean;
    /** `table` fills the window, for a board. */
    layout?: 'column' | 'wide' | 'table';
    /** Replaces the bar's usual contents. */
    bar?: Snippet;
    children: Snippet;
  }

  const { title, calling = false, layout = 'column', bar, children }: Props = $props();
  const switching = new Task();
  let main: HTMLElement;

  $effect(() => {
    document.title = title ? t('shell.tabTitle', { title }) : t('shell.product');
    const icon = import.meta.env.BASE_URL + (calling ? 'icon-turn.svg' : 'icon.svg');
    document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
  });

  /** Only strangers get the switch in the bar, since a player has it in their account. */
  const isStranger = $derived(
    // The tools of a seat leave no room for it.
    layout === 'table'
      ? session.player === null && !isLocal(route.path)
      : session.player === null || !!session.error,
  );
  const accountLanguage = $derived(session.player ? (session.player.language ?? null) : undefined);
  $effect(() => {
    // A failure leaves the page readable, and the next screen tries again.
    if (accountLanguage !== undefined)
      untrack(() => followAccount(accountLanguage)).catch(() => {});
  });

  onMount(() => {
    if (route.visit > 0) main.focus({ preventScroll: true });
  });
</script>

<div class="page {layout}">
  <header class={['row', { usual: !bar }]}>
    <a class="home row" href={addressOf('/')} aria-label={t('shell.home')}>
      <img src="{import.meta.env.BASE_URL}icon.svg" alt="" width="34" height="34" />
      {#if !bar}{t('shell.product')}{/if}
    </a>
    {#if bar}
      {@render bar()}
      {#if isStranger}<LanguageSwitch compact task={switching} />{/if}
    {:else}
      <span class="grow"></span>
      {#if isStranger}<LanguageSwitch compact task={switching} />{/if}
      {#if session.player}
        <Button look="quiet" icon="person" label={t('shell.account')} href="/account" />
      {:else if session.player === null && !IS_DEMO}
        <Button look="quiet" href="/sign-in">{t('shell.signIn')}</Button>
      {/if}
    {/if}
  </header>
  {#if session.change?.visit === route.visit}
    <Lazy load={() => import('./session/PlayerChange.svelte')} props={{}} />
  {/if}
  {#if session.player === null && route.path === '/' && isInstalled() && !IS_DEMO}
    <!-- An iPhone keeps a Home Screen page apart from its browser, so a player looks new here. -->
    <p class="card"><Rich message={message('shell.alreadyPlaying')} href="/sign-in" /></p>
  {/if}
  <main bind:this={main} tabindex="-1">
    <InlineError text={switching.failure}>
      <Button
        small
        look="quiet"
        icon="close"
        label={t('shell.dismiss')}
        onclick={() => switching.forgetFailure()}
      />
    </InlineError>
    {@render children()}
  </main>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    max-width: 1000px;
    min-height: 100dvh;
    margin: auto;
    padding: 0 16px 32px;
  }

  header {
    min-height: 60px;
  }

  .usual {
    gap: 0;

    > :global(.button) {
      flex: none;
      padding-inline: 8px;
    }
  }

  .home {
    flex: 0 1 auto;
    color: inherit;
    font: 700 1.1rem/1.1 var(--display);
    overflow-wrap: normal;
    letter-spacing: -0.02em;
    text-decoration: none;
  }

  .card {
    margin-bottom: var(--gap);
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 20px;
    width: 100%;
    margin: 0 auto;
    outline: none;
  }

  .column main {
    max-width: 560px;
  }

  .table {
    padding: 0 8px 8px;
  }

  .table header {
    flex-wrap: wrap;
  }

  .table main {
    gap: 6px;
  }

  @media (max-width: 700px), (max-height: 600px) {
    .table header {
      gap: 4px;
      min-height: 46px;
    }
  }

  @media (min-width: 701px) and (min-height: 601px) {
    .table {
      padding: 0 16px 24px;
    }

    .table main {
      gap: var(--gap);
    }
  }
</style>
