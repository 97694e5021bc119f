<script lang="ts">
  import type { Profile } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import Page from '../../app/Page.svelte';
  import { setBlocked } from '../../app/session/blocks.ts';
  import IfSuspended from '../../app/session/IfSuspended.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Block from '../../play/actions/Block.svelte';
  import Report from '../../play/actions/Report.svelte';
  import { isolated } from '../../play/words/names.ts';
  import BotBadge from '../../ui/BotBadge.svelte';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import PlayerGoose from '../../ui/PlayerGoose.svelte';
  import { nameOf } from '../people.svelte.ts';
  import ChallengeLink from './ChallengeLink.svelte';
  import Ratings from './Ratings.svelte';
  import Results from './Results.svelte';
  import Trends from './Trends.svelte';

  const { profile }: { profile: Profile } = $props();
  const { id, stats } = $derived(profile);
  const isOwn = $derived(id === session.player?.id);
  const isSuspended = $derived(!!session.player?.suspended);
  const record = $derived(stats.yourRecord);
  const task = new Task();
  let isBlocked = $derived(profile.blocked);

  const unblock = () =>
    task.run(async () => {
      await setBlocked(id, false);
      isBlocked = false;
    });

  const report = () => api.request('POST /players/{id}/reports', { params: { id } });
</script>

<Page title={profile.name}>
  <div class="who row">
    <div class="portrait"><PlayerGoose player={profile} /></div>
    <div class="grow">
      <h1>
        <bdi>{nameOf(profile)}</bdi>
        {#if profile.bot}<BotBadge />{/if}
      </h1>
      <p class="soft">
        {#if !record}
          {t('people.profile.own')}
        {:else if record.wins + record.losses + record.draws > 0}
          {t('people.profile.record', { record: t('home.opponents.record', record) })}
        {:else}
          {t('people.profile.noRecord')}
        {/if}
      </p>
    </div>
  </div>

  {#if isSuspended}
    <IfSuspended />
  {:else if isOwn}
    <ChallengeLink {id} url={profile.url} />
  {:else if isBlocked}
    <div class="card row">
      <p class="grow">{t('home.opponents.blocked')}</p>
      <Button small busy={task.busy} onclick={unblock}>{t('home.opponents.unblock')}</Button>
    </div>
    <InlineError text={task.failure} />
  {:else if profile.unavailable}
    <p class="card">{t('people.unavailable', { name: isolated(nameOf(profile)) })}</p>
  {:else}
    <Button look="primary" href="/new?with=player:{id}">{t('people.challenge')}</Button>
  {/if}

  <Ratings ratings={profile.ratings} />
  <Results results={stats.results} />
  <Trends trends={stats.trends} />

  {#if !isSuspended}<div class="actions row wrap">
      {#if isOwn}
        <Button small look="quiet" href="/account">{t('people.profile.edit')}</Button>
      {:else}
        {#if !isBlocked}<Block player={profile} onblocked={() => (isBlocked = true)} />{/if}
        <Report type="name" text={profile.name} send={report} />
      {/if}
    </div>{/if}
</Page>

<style>
  .who {
    gap: 16px;
  }

  .portrait {
    flex: none;
    width: 112px;
    height: 112px;
    padding: 10px 13px 16px;
    border-radius: 50%;
    background: linear-gradient(var(--sky) 68%, var(--grass-light) 0 80%, var(--grass) 0);
  }

  .actions {
    justify-content: center;
  }
</style>
