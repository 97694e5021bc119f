<!-- @component A league, for its players, its organiser and anyone who holds one of its links. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { hasStatus } from '../../app/api.ts';
  import ErrorScreen from '../../app/ErrorScreen.svelte';
  import { explain } from '../../app/explain-error.ts';
  import Page from '../../app/Page.svelte';
  import { dropFragment } from '../../app/routing/router.svelte.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import { linkInAddress } from '../../play/opening.ts';
  import InlineError from '../../ui/InlineError.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Section from '../account/Section.svelte';
  import Bracket from './Bracket.svelte';
  import CrossTable from './CrossTable.svelte';
  import Ending from './Ending.svelte';
  import Entrants from './Entrants.svelte';
  import Invitation from './Invitation.svelte';
  import { isIn, LiveLeague } from './live-league.svelte.ts';
  import Organiser from './organiser/Organiser.svelte';
  import Progress from './Progress.svelte';
  import Sharing from './Sharing.svelte';
  import Terms from './Terms.svelte';
  import Withdraw from './Withdraw.svelte';
  import { factsOf, statusOf } from './words.ts';

  const { id }: { id: string } = $props();
  const live = untrack(() => new LiveLeague(id, linkInAddress()));
  const { league, error } = $derived(live);
  const isShutOut = $derived(hasStatus(error, 401) || hasStatus(error, 404));
  const isSuspended = $derived(!!session.player?.suspended);
  const loadChat = withWords(
    ['receivers', 'devices', 'deliveries', 'teamChat'],
    () => import('../notices/TeamChat.svelte'),
  );

  onMount(live.start);

  $effect(() => {
    if (live.link && league && isIn(league)) dropFragment();
  });
</script>

{#if error && (!league || isShutOut)}
  <ErrorScreen {error} />
{:else if !league}
  <Page><Loading /></Page>
{:else}
  <Page title={league.name} layout={league.status === 'open' ? 'column' : 'wide'}>
    <div>
      <h1><bdi>{league.name}</bdi></h1>
      <p class="soft">{factsOf(league)}</p>
      <p>{statusOf(league)}</p>
    </div>
    <InlineError text={error ? t('leagues.stale', { error: explain(error).title }) : ''} />
    {#if isSuspended}<p class="card">{t('leagues.suspended')}</p>{/if}
    {#if league.status === 'open'}
      {#if !isSuspended}<Invitation {live} {league} />{/if}
      <Entrants {live} {league} />
    {:else if league.status === 'running'}
      {#if live.isInvited && !isIn(league)}<p class="card">{t('leagues.invitation.late')}</p>{/if}
      <Progress {live} {league} />
    {:else}
      <Ending {live} {league} />
    {/if}
    {#if league.bracket}
      <Bracket {live} {league} bracket={league.bracket} />
    {:else if league.startedAt}
      <CrossTable {live} {league} />
    {/if}
    <div class="columns">
      <Terms {live} {league} />
      <Sharing {live} {league} />
      {#if league.you.organiser && !isSuspended}
        <Organiser {live} {league} />
        <Section title={t('leagues.tools.chat')} icon="chat">
          <Lazy load={loadChat} props={{ leagueId: id }} />
        </Section>
      {/if}
    </div>
    {#if league.may.includes('withdraw')}<Withdraw {live} {league} />{/if}
  </Page>
{/if}

<style>
  .columns {
    align-items: start;
  }
</style>
