<!-- @component Switches push on in this browser, or shows the way to one that has it. -->
<script lang="ts">
  import { message } from '../../../shared/messages/message.ts';
  import DeviceCode from '../../app/session/DeviceCode.svelte';
  import { Task } from '../../app/task.svelte.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import { announce } from '../../ui/announcer.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { pushObstacle, startPush } from './push.ts';
  import type { Receivers } from './receivers.svelte.ts';

  const { receivers }: { receivers: Receivers } = $props();
  const task = new Task();
  let obstacle = $state(pushObstacle());

  const switchOn = () =>
    task.run(() =>
      receivers.after(async () => {
        const outcome = await startPush();
        obstacle = pushObstacle();
        if (outcome === 'on') announce(t('receivers.device.on'));
        else task.fail(() => t(`receivers.device.failures.${outcome}`));
      }),
    );
</script>

<svelte:window onfocus={() => (obstacle = pushObstacle())} />

{#if receivers.pushesHere}
  <p class="row"><Icon name="check" /> {t('receivers.device.on')}</p>
{:else if obstacle === 'plain-http'}
  <p>{t('receivers.device.plainHttp')}</p>
{:else if obstacle === 'denied'}
  <p>{t('receivers.device.denied')}</p>
{:else if obstacle === 'home-screen'}
  <p>{t('receivers.device.apple.why')}</p>
  <ol>
    <li><Rich message={message('receivers.device.apple.open', { host: location.host })} /></li>
    <li><Rich message={message('receivers.device.apple.add')}><Icon name="share" /></Rich></li>
    <li><Rich message={message('receivers.device.apple.signIn')} /></li>
    <li><Rich message={message('receivers.device.apple.switchOn')} /></li>
  </ol>
  <DeviceCode onThisDevice />
{:else if obstacle === 'browser'}
  <p>{t('receivers.device.otherBrowser.why')}</p>
  <ol>
    <li>
      <Rich message={message('receivers.device.otherBrowser.open', { host: location.host })} />
    </li>
    <li>{t('receivers.device.otherBrowser.signIn')}</li>
    <li>
      <Rich message={message('receivers.device.otherBrowser.switchOn')} />
    </li>
  </ol>
  <DeviceCode onThisDevice />
{:else}
  <p>
    {t('receivers.device.purpose')}
  </p>
  <InlineError text={task.failure} />
  <Button look="primary" icon="sound" busy={task.busy} onclick={switchOn}>
    {t('receivers.device.button')}
  </Button>
{/if}

<style>
  ol {
    padding-inline-start: 1.5em;
    list-style: decimal;
  }

  li + li {
    margin-top: 6px;
  }

  li :global(svg) {
    vertical-align: text-bottom;
  }
</style>
