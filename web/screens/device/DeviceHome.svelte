<!-- @component All that works with no server. It is the home page while the server is out of reach. -->
<script lang="ts">
  import type { GameSummary } from '../../../shared/api/client/index.ts';
  import { explain } from '../../app/explain-error.ts';
  import { LIST, readCopy } from '../../app/last-seen.ts';
  import Page from '../../app/Page.svelte';
  import { FRONT_KIND } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import { timeAgo } from '../../ui/time.ts';
  import Footer from '../home/Footer.svelte';
  import GameList from '../home/GameList.svelte';
  import StartGame from '../home/StartGame.svelte';
  import LocalGameList from './LocalGameList.svelte';
  import Readiness from './Readiness.svelte';

  /** Why the home page could not be read, if this stands in for it. */
  const { error }: { error?: unknown } = $props();
  const title = $derived(error ? explain(error).title : t('local.title'));
  let copy = $state.raw<{ games: GameSummary[]; seenAt: number }>();

  // Each failed try reads it again, which keeps its age true and follows a sign-out in another tab.
  $effect(() => {
    if (error) void readCopy<{ games: GameSummary[] }>(LIST).then((read) => (copy = read));
  });
</script>

<Page {title}>
  <div class="stack">
    <h1>{title}</h1>
    <p>{t(error ? 'local.meanwhile' : 'local.about')}</p>
  </div>
  <LocalGameList />
  <section class="card stack">
    <h2>{t('home.start.title')}</h2>
    <StartGame kind={FRONT_KIND} onDevice />
  </section>
  {#if copy}
    <GameList
      title={t('local.list.lastSeen', { ago: timeAgo(copy.seenAt, Date.now()) })}
      games={copy.games}
    />
  {/if}
  <Readiness />
  <Footer />
</Page>
