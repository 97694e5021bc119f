<!-- @component The way into an open league: its link for the organiser, and a form for a guest. -->
<script lang="ts">
  import type { League } from '../../../shared/api/league.ts';
  import { message } from '../../../shared/messages/message.ts';
  import { api } from '../../app/api.ts';
  import NameField from '../../app/session/NameField.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import OfferSignInLink from '../../play/joining/OfferSignInLink.svelte';
  import { isolated } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import type { LiveLeague } from './live-league.svelte.ts';

  const { live, league }: { live: LiveLeague; league: League } = $props();
  const task = new Task();
  const signInUrl = `/sign-in?next=${location.pathname}${location.hash}`;
  const organiser = $derived(isolated(league.organiser.name));
  let name = $state('');

  function join(event: SubmitEvent) {
    event.preventDefault();
    const { params, link: invite } = live;
    void task.run(async () => {
      await session.enter(name, invite);
      await live.change(api.request('POST /leagues/{id}/join', { params, body: { invite } }));
    });
  }
</script>

{#if league.inviteUrl}
  <section class="card stack">
    <h2>{t('leagues.invitation.send')}</h2>
    <ShareLink
      url={league.inviteUrl}
      label={t('leagues.invitation.link')}
      text={t('leagues.invitation.shared', { name: isolated(league.name) })}
    />
  </section>
{/if}
{#if league.may.includes('join') && (session.player !== undefined || session.error)}
  <form class="card stack" onsubmit={join}>
    {#if !league.you.organiser}<h2>{t('leagues.invitation.from', { name: organiser })}</h2>{/if}
    {#if session.player && !session.asksName}
      <p>
        <Rich message={message('play.join.playAs', { name: isolated(session.player.name) })} />
      </p>
    {:else}
      <NameField bind:name />
    {/if}
    <Button submit look={league.you.organiser ? 'plain' : 'primary'} busy={task.busy}>
      {t('leagues.invitation.join')}
    </Button>
    {#if !session.player}
      <p class="soft"><Rich message={message('play.join.playedBefore')} href={signInUrl} /></p>
    {/if}
  </form>
{:else if league.you.playing && !league.you.organiser}
  <p class="card" role="status">{t('leagues.invitation.joined', { name: organiser })}</p>
  {#if session.isNew}
    <OfferSignInLink ondone={() => (session.isNew = false)} />
  {:else}
    <Lazy load={() => import('../notices/OfferNotices.svelte')} props={{}} />
  {/if}
{:else if !league.you.organiser && league.playerCount >= league.maxPlayers}
  <p class="card">{t('leagues.invitation.full')}</p>
{:else if live.isInvited && !league.you.organiser && !league.may.includes('join')}
  <p class="card">{t('leagues.invitation.removed')}</p>
{/if}
<InlineError text={league.you.playing ? '' : task.failure} />
