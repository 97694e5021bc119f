<script lang="ts">
  import type { Passkey } from '../../../shared/api/routes/passkeys.ts';
  import { api } from '../../app/api.ts';
  import { t } from '../../language/t.ts';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';
  import { deviceName } from '../device-name.ts';
  import RenameOrRevoke from '../RenameOrRevoke.svelte';

  interface Props {
    passkey: Passkey;
    busy: boolean;
    update: (change: () => Promise<unknown>) => void;
  }

  const { passkey, busy, update }: Props = $props();
  const params = $derived({ passkeyId: passkey.id });
  const name = $derived(deviceName(passkey.name));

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
  <RenameOrRevoke {name} {busy} type="passkey" onrename={rename} onrevoke={revoke} />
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
