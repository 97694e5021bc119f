<!-- @component Makes a short code that signs another device in, to scan or to type. -->
<script lang="ts">
  import type { AnswerOf } from '../../../shared/api/client/index.ts';
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { timeLeft } from '../../ui/time.ts';
  import { api } from '../api.ts';
  import { Task } from '../task.svelte.ts';

  /** For another browser on this same device, which can paste and cannot scan. */
  const { onThisDevice = false }: { onThisDevice?: boolean } = $props();
  const task = new Task();
  let made = $state.raw<AnswerOf<'POST /me/sign-in-code'>>();
  let field = $state<HTMLInputElement>();

  const make = () => task.run(async () => (made = await api.request('POST /me/sign-in-code', {})));
</script>

<div class="stack" aria-live="polite">
  {#if made && Date.parse(made.expiresAt) > now.ms}
    {#if !onThisDevice}
      <div class="qr">
        <Lazy
          load={() => import('../../ui/QrCode.svelte')}
          props={{ text: made.url, label: t('devices.code.toScan') }}
        />
      </div>
      <p>
        <Rich message={message('devices.code.howToUse', { address: `${location.host}/sign-in` })} />
      </p>
    {/if}
    <div class="row">
      <input bind:this={field} value={made.code} aria-label={t('devices.code.label')} readonly />
      <CopyButton {field} />
    </div>
    <p class="soft" aria-live="off">
      {t('devices.code.worksOnce', { timeLeft: timeLeft(made.expiresAt, now.ms) })}
    </p>
  {:else if made}
    <p>{t('devices.code.runOut')}</p>
  {/if}
  <InlineError text={task.failure} />
  <Button look={made ? 'plain' : 'primary'} icon="qr" busy={task.busy} onclick={make}>
    {t(made ? 'devices.code.makeNew' : 'devices.code.show')}
  </Button>
</div>

<style>
  .qr {
    width: 200px;
    height: 200px;
    margin: auto;
  }

  .row input {
    border-color: var(--line);
    background: var(--sunken);
    font:
      700 1.4rem ui-monospace,
      monospace;
    text-align: center;
  }
</style>
