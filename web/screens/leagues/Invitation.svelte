<!-- @component The way into an open league: its link for the organiser, and a form for a guest. -->
<script lang="ts">
  import type { League } from '../../../shared/api/league.ts';
  import { api } from '../../app/api.ts';
  import EnterForm from '../../app/session/EnterForm.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import OfferSignInLink from '../../play/joining/OfferSignInLink.svelte';
  import { isolated } from '../../play/words/names.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import type { LiveLeague } from './live-league.svelte.ts';

  const { live, league }: { live: LiveLeague; league: League } = $props();
  const organiser = $derived(isolated(league.organiser.name));

  function join() {
    const { params, link: invite } = live;
    return live.change(api.request('POST /leagues/{id}/join', { params, body: { invite } }));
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
  <div class="card stack">
    {#if !league.you.organiser}<h2>{t('leagues.invitation.from', { name: organiser })}</h2>{/if}
    <EnterForm
      button={t('leagues.invitation.join')}
      look={league.you.organiser ? 'plain' : 'primary'}
      invite={live.link}
      proceed={join}
    />
  </div>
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
