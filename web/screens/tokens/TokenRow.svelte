<script lang="ts">
  import type { Token } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import RenameDialog from '../../app/session/RenameDialog.svelte';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';
  import { deviceName } from '../device-name.ts';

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
  let dialog = $state<'rename' | 'revoke'>();

  const close = () => (dialog = undefined);
  const revoke = () => update(() => api.request('DELETE /me/tokens/{tokenId}', { params }));
  const rename = (name: string) =>
    update(() => api.request('PATCH /me/tokens/{tokenId}', { params, body: { name } }));
</script>

<li class="card row wrap">
  <Icon name={token.type === 'browser' ? 'phone' : 'key'} />
  <div class={{ wide: !token.current }}>
    <b><bdi>{deviceName(token.name)}</bdi></b>
    <p class="soft">
      {t(`account.tokens.holders.${holder}`, { ago: timeAgo(token.createdAt, now.ms) })}
    </p>
    {#if token.type === 'script'}
      <p class="soft">
        {token.scopes.map((scope) => t(`account.tokens.scopes.${scope}`)).join(' · ')}
      </p>
    {/if}
  </div>
  <Button small onclick={() => (dialog = 'rename')}>{t('devices.rename.title')}</Button>
  {#if !token.current}
    <Button small look="danger" onclick={() => (dialog = 'revoke')}>
      {t('account.tokens.revoke.button')}
    </Button>
  {/if}

  {#if dialog === 'rename'}
    <RenameDialog oldName={deviceName(token.name)} {busy} onrename={rename} onclose={close} />
  {:else if dialog === 'revoke'}
    <Confirm
      question={t('account.tokens.revoke.question', { name: deviceName(token.name) })}
      consequence={t('account.tokens.revoke.consequence')}
      yes={t('account.tokens.revoke.button')}
      no={t('account.tokens.revoke.no')}
      {busy}
      onyes={revoke}
      onclose={close}
    />
  {/if}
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
