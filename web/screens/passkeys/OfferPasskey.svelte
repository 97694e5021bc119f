<!-- @component Offers a passkey, once in each browser, to a player who has none that works. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../app/api.ts';
  import Offer from '../../app/Offer.svelte';
  import { t } from '../../language/t.ts';
  import { wasOffered } from './support.ts';

  let isUseful = $state(false);

  async function check() {
    const { passkeys, origin } = await api.request('GET /me/passkeys', {});
    isUseful =
      origin === location.origin && !passkeys.some(({ domain }) => domain === location.hostname);
    wasOffered.write(true);
  }

  onMount(() => void check().catch(() => {}));
</script>

{#if isUseful}
  <div>
    <Offer
      icon="key"
      text={t('passkeys.offer')}
      title={t('passkeys.make')}
      load={() => import('./MakePasskey.svelte')}
      ondone={() => (isUseful = false)}
    />
  </div>
{/if}

<style>
  div {
    margin-top: 6px;
  }
</style>
