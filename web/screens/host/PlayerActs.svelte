<!-- @component A player, and all that a host can do to their account. -->
<script lang="ts">
  import type { HostedPlayer } from '../../../shared/api/routes/host.ts';
  import { api } from '../../app/api.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import NameInput from '../../app/session/NameInput.svelte';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import { isolated } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import PlayerGoose from '../../ui/PlayerGoose.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import ActButton from './ActButton.svelte';
  import Standing from './Standing.svelte';

  let { player, onchange }: { player: HostedPlayer; onchange: () => void } = $props();
  const params = $derived({ playerId: player.id });
  const task = new Task();
  let name = $derived(player.name);
  let url = $state('');

  const wordsFor = (act: 'suspend' | 'rename' | 'link' | 'remove') => ({
    button: t(`hosting.${act}.button`),
    question: t(`hosting.${act}.question`, { name: isolated(player.name) }),
    meaning: t(`hosting.${act}.meaning`),
  });

  async function show(changed: Promise<HostedPlayer>) {
    player = await changed;
    onchange();
  }

  const suspend = (reason?: string) =>
    show(api.request('PUT /host/players/{playerId}/suspension', { params, body: { reason } }));

  const restore = () => show(api.request('DELETE /host/players/{playerId}/suspension', { params }));

  const rename = (reason?: string) =>
    show(api.request('PATCH /host/players/{playerId}', { params, body: { name, reason } }));

  async function makeLink() {
    ({ url } = await api.request('POST /host/players/{playerId}/sign-in-link', { params }));
  }

  async function remove() {
    await api.request('DELETE /host/players/{playerId}', { params });
    navigate('/host/players', { replace: true });
  }
</script>

<section class="card stack" aria-label={player.name}>
  <div class="who row">
    <span class="goose"><PlayerGoose {player} mood={player.suspended ? 'asleep' : 'calm'} /></span>
    <div class="grow">
      <h2><a href="/players/{player.id}"><bdi>{player.name}</bdi></a></h2>
      <Standing {player} />
    </div>
  </div>
  {#if player.suspended?.reason}
    <p>{t('hostActs.reason', { reason: isolated(player.suspended.reason) })}</p>
  {/if}

  {#if player.host}
    <p>{t('hosting.players.isHost')}</p>
  {:else}
    {#if url}
      <p>{t('hosting.link.made')}</p>
      <ShareLink {url} label={t('hosting.link.label')} text={t('hosting.link.shareText')} />
    {:else}
      <ActButton {...wordsFor('link')} act={makeLink} />
    {/if}
    <ActButton {...wordsFor('rename')} takesReason act={rename}>
      <label>{t('hosting.rename.name')} <NameInput bind:name required /></label>
    </ActButton>
    {#if player.suspended}
      <Button look="primary" busy={task.busy} onclick={() => task.run(restore)}>
        {t('hosting.restore')}
      </Button>
      <InlineError text={task.failure} />
    {:else}
      <ActButton {...wordsFor('suspend')} look="danger" takesReason act={suspend} />
    {/if}
    <ActButton {...wordsFor('remove')} look="danger" act={remove}>
      <label class="row"><input type="checkbox" required />{t('hosting.remove.sure')}</label>
    </ActButton>
  {/if}
</section>

<style>
  .who {
    gap: var(--gap);
  }

  .goose {
    flex: none;
    width: 56px;
  }
</style>
