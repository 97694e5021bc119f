<!-- @component The player's passkeys, and the way to make one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Passkey } from '../../../shared/api/routes/passkeys.ts';
  import { api } from '../../app/api.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import MakePasskey from './MakePasskey.svelte';
  import PasskeyRow from './PasskeyRow.svelte';
  import { passkeysWorkHere } from './support.ts';

  const task = new Task();
  let passkeys = $state.raw<Passkey[]>();
  let origin = $state(location.origin);
  const isServersAddress = $derived(origin === location.origin);

  /** Makes a change, if given one, and shows the list as the server then has it. */
  const update = (change?: () => Promise<unknown>) =>
    task.run(async () => {
      try {
        await change?.();
      } finally {
        ({ passkeys, origin } = await api.request('GET /me/passkeys', {}));
      }
    });

  onMount(() => void update());
</script>

{#if session.player?.suspended}
  <p>{t('passkeys.about')}</p>
{:else if passkeysWorkHere() && isServersAddress}
  <MakePasskey onmade={() => update()} />
{:else}
  <p>
    {t('passkeys.notHere')}
    {#if location.hostname === '127.0.0.1' && isServersAddress}
      {t('passkeys.onLocalhost', { address: `http://localhost:${location.port}` })}
    {/if}
  </p>
{/if}
{#if passkeys?.length}
  <ul class="stack" aria-label={t('passkeys.title')}>
    {#each passkeys as passkey (passkey.id)}<PasskeyRow
        {passkey}
        busy={task.busy}
        {update}
      />{/each}
  </ul>
{/if}
<InlineError text={task.failure}>
  {#if !passkeys}<Button small onclick={() => update()}>{t('shell.tryAgain')}</Button>{/if}
</InlineError>
