<!-- @component Every player, searched as the host types. -->
<script lang="ts">
  import type { HostedPlayer } from '../../../shared/api/routes/host.ts';
  import { api } from '../../app/api.ts';
  import { keptForBack } from '../../app/routing/router.svelte.ts';
  import { t } from '../../language/t.ts';
  import PlayerGoose from '../../ui/PlayerGoose.svelte';
  import PagedList from './PagedList.svelte';
  import Standing from './Standing.svelte';

  const TYPING_PAUSE_MS = 250;
  const GROUPS = ['all', 'suspended', 'hosts'] as const;

  const kept = keptForBack<{ text: string; group: (typeof GROUPS)[number] }>('roster');
  const form = $state(kept.read() ?? { text: '', group: 'all' as const });
  let q = $state(form.text.trim());

  $effect(() => {
    const typed = { ...form };
    const timer = setTimeout(() => {
      kept.write(typed);
      q = typed.text.trim();
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  async function read(cursor?: string) {
    const only = form.group === 'all' ? undefined : form.group;
    const page = await api.request('GET /host/players', { query: { q, only, cursor } });
    return { items: page.players, cursor: page.cursor };
  }
</script>

<div class="search row wrap" role="search">
  <label>
    {t('hosting.players.search')}
    <input type="search" bind:value={form.text} maxlength="100" autocomplete="off" />
  </label>
  <label>
    {t('hosting.players.show')}
    <select bind:value={form.group}>
      {#each GROUPS as group (group)}
        <option value={group}>{t(`hosting.players.only.${group}`)}</option>
      {/each}
    </select>
  </label>
</div>
<div class="card stack">
  {#key `${form.group} ${q}`}
    <PagedList label={t('hosting.sections.players')} empty={t('hosting.players.none')} {read}>
      {#snippet row(player: HostedPlayer)}
        <a class="row" href="/host/players/{player.id}">
          <span class="avatar">
            <PlayerGoose {player} mood={player.suspended ? 'asleep' : 'calm'} />
          </span>
          <div class="grow">
            <b><bdi>{player.name}</bdi></b>
            <Standing {player} />
          </div>
        </a>
      {/snippet}
    </PagedList>
  {/key}
</div>

<style>
  .search {
    align-items: end;
  }

  label {
    flex: 1 1 180px;
  }

  a {
    gap: var(--gap);
    color: inherit;
    text-decoration: none;
  }

  b {
    color: var(--link);
  }
</style>
