<script lang="ts">
  import type { Passkey } from '../../../shared/api/routes/passkeys.ts';
  import { api } from '../../app/api.ts';
  import RenameDialog from '../../app/session/RenameDialog.svelte';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';
  import { deviceName } from '../device-name.ts';

  interface Props {
    passkey: Passkey;
    busy: boolean;
    update: (change: () => Promise<unknown>) => void;
  }

  const { passkey, busy, update }: Props = $props();
  const params = $derived({ passkeyId: passkey.id });
  const name = $derived(deviceName(passkey.name));
  let dialog = $state<'rename' | 'revoke'>();

  const close = () => (dialog = undefined);
  const revoke = () => update(() => api.request('DELETE /me/passkeys/{passkeyId}', { params }));
  const rename = (name: string) =>
    update(() => api.request('PATCH /me/passkeys/{passkeyId}', { params, body: { name } }));
</script>

<li class="row wrap">
  <div>
    <b><bdi>{name}</bdi></b>
    <p class="soft">
      {#if passkey.domain !== location.hostname}
        {t('passkeys.row.elsewhere', { domain: passkey.domain })}
      {:else if passkey.usedAt}
        {t('passkeys.row.used', { ago: timeAgo(passkey.usedAt, now.ms) })}
      {:else}
        {t('passkeys.row.made', { ago: timeAgo(passkey.createdAt, now.ms) })}
      {/if}
    </p>
  </div>
  <Button small onclick={() => (dialog = 'rename')}>{t('devices.rename.title')}</Button>
  <Button small look="danger" onclick={() => (dialog = 'revoke')}>
    {t('passkeys.revoke.button')}
  </Button>

  {#if dialog === 'rename'}
    <RenameDialog oldName={name} {busy} onrename={rename} onclose={close} />
  {:else if dialog === 'revoke'}
    <Confirm
      question={t('passkeys.revoke.question', { name })}
      consequence={t('passkeys.revoke.consequence')}
      yes={t('passkeys.revoke.button')}
      no={t('passkeys.revoke.no')}
      {busy}
      onyes={revoke}
      onclose={close}
    />
  {/if}
</li>

<style>
  li {
    justify-content: end;
    padding-top: var(--gap);
    border-top: 1px solid var(--line);
  }

  /* On a phone, the two buttons go below the text together. */
  div {
    flex: 1 1 230px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
