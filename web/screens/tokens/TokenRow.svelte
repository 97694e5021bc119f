<script lang="ts">
  import type { Token } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import { t } from '../../language/t.ts';
  import Icon from '../../ui/Icon.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';
  import { deviceName } from '../device-name.ts';
  import RenameOrRevoke from '../RenameOrRevoke.svelte';

  interface Props {
    token: Token;
    busy: boolean;
    update: (change: () => Promise<unknown>) => void;
  }

  const { token, busy, update }: Props = $props();
  const params = $derived({ tokenId: token.id });
  const holder = $derived(
    token.current ? 'current' : token.type === 'browser' ? 'browser' : 'script',
  );
  const name = $derived(deviceName(token.name));

  const revoke = () => update(() => api.request('DELETE /me/tokens/{tokenId}', { params }));
  const rename = (name: string) =>
    update(() => api.request('PATCH /me/tokens/{tokenId}', { params, body: { name } }));
</script>

<li class="card row wrap">
  <Icon name={token.type === 'browser' ? 'phone' : 'key'} />
  <div class={{ wide: !token.current }}>
    <b><bdi>{name}</bdi></b>
    <p class="soft">
      {t(`account.tokens.holders.${holder}`, { ago: timeAgo(token.createdAt, now.ms) })}
    </p>
    {#if token.type === 'script'}
      <p class="soft">
        {token.scopes.map((scope) => t(`account.tokens.scopes.${scope}`)).join(' · ')}
      </p>
    {/if}
  </div>
  <RenameOrRevoke
    {name}
    {busy}
    type="token"
    onrename={rename}
    onrevoke={token.current ? undefined : revoke}
  />
</li>

<style>
  li {
    justify-content: end;
    padding: var(--gap);
  }

  div {
    flex: 1 1 150px;
  }

  /* On a phone, two buttons go below the text together. */
  .wide {
    flex-basis: 230px;
  }
</style>
