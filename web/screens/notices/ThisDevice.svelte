<!-- @component Switches push on in this browser, or shows the way to one that has it. -->
<script lang="ts">
  import DeviceCode from '../../app/session/DeviceCode.svelte';
  import { Task } from '../../app/task.svelte.ts';
  import { announce } from '../../ui/announcer.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { pushObstacle, startPush } from './push.ts';
  import type { Receivers } from './receivers.svelte.ts';

  const FAILURES = {
    'not-allowed': 'The browser was not allowed to show notices. Try again, and choose Allow.',
    'no-service':
      'This browser could not reach its push service. A private window never can: try a usual one.',
  };

  const { receivers }: { receivers: Receivers } = $props();
  const task = new Task();
  let obstacle = $state(pushObstacle());

  const switchOn = () =>
    task.run(() =>
      receivers.after(async () => {
        const outcome = await startPush();
        obstacle = pushObstacle();
        if (outcome === 'on') announce('This device gets your notices.');
        else task.failure = FAILURES[outcome];
      }),
    );
</script>

<svelte:window onfocus={() => (obstacle = pushObstacle())} />

{#if receivers.pushesHere}
  <p class="row"><Icon name="check" /> This device gets your notices.</p>
{:else if obstacle === 'plain-http'}
  <p>A browser shows notices only from an https:// address, and this server has none.</p>
{:else if obstacle === 'denied'}
  <p>Notices are blocked in this browser. Allow them in its settings for this site, and return.</p>
{:else if obstacle === 'home-screen'}
  <p>An iPhone or iPad shows notices only from a page on its Home Screen.</p>
  <ol>
    <li>Open <b>{location.host}</b> in Safari, if you are in a chat app.</li>
    <li>Tap <Icon name="share" /> <b>Share</b>, then <b>Add to Home Screen</b>.</li>
    <li>Open <b>Lawns</b> from there. If it asks, sign in with a code from here.</li>
    <li>Switch notices on under <b>Account</b>.</li>
  </ol>
  <DeviceCode onThisDevice />
{:else if obstacle === 'browser'}
  <p>This browser cannot show notices. A chat app’s own browser seldom can.</p>
  <ol>
    <li>Open <b>{location.host}</b> in your usual browser.</li>
    <li>Sign in there with a code from here.</li>
    <li>
      Switch notices on under <b>Account</b>. The browser’s menu can add it to your Home Screen.
    </li>
  </ol>
  <DeviceCode onThisDevice />
{:else}
  <p>
    Hear of your turn, a challenge, chat, a clock that runs low or a win that you can claim, even
    with this page closed.
  </p>
  <InlineError text={task.failure} />
  <Button look="primary" icon="sound" busy={task.busy} onclick={switchOn}>
    Notify this device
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
