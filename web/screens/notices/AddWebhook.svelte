<script lang="ts">
  import { api } from '../../app/api.ts';
  import NameInput from '../../app/session/NameInput.svelte';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import type { Receivers } from './receivers.svelte.ts';

  const SERVICES = {
    discord: {
      label: 'Discord',
      example: 'https://discord.com/api/webhooks/…',
      help: 'In a channel’s settings, open Integrations, make a webhook and copy its URL.',
    },
    slack: {
      label: 'Slack',
      example: 'https://hooks.slack.com/services/…',
      help: 'Add an incoming webhook to a channel, and copy its URL.',
    },
    ntfy: {
      label: 'ntfy',
      example: 'https://ntfy.sh/your-topic',
      help: 'Subscribe in the ntfy app to a topic that nobody can guess, and give its URL.',
    },
    webhook: {
      label: 'Signed JSON',
      example: 'https://example.com/hooks/lawns',
      help: 'For a server of your own. Each notice is signed, as Standard Webhooks describes.',
    },
  };

  const { receivers, onclose }: { receivers: Receivers; onclose: () => void } = $props();
  const task = new Task();
  let type = $state<keyof typeof SERVICES>();
  let url = $state('');
  let name = $state('');
  let secret = $state<string>();
  let secretField = $state<HTMLInputElement>();

  $effect(() => secretField?.focus());

  function add(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      const body = { url: url.trim(), type, name: name.trim() || undefined };
      ({ secret } = await api.request('POST /me/receivers', { body }));
      await receivers.load();
      if (!secret) onclose();
    });
  }
</script>

<Dialog title="Add a chat or webhook" {onclose}>
  {#if secret}
    <p>Your server checks each notice’s signature with this secret.</p>
    <div class="row">
      <input bind:this={secretField} value={secret} aria-label="Signing secret" readonly />
      <CopyButton field={secretField} />
    </div>
    <Button onclick={onclose}>Done</Button>
  {:else}
    <form class="stack" onsubmit={add}>
      <label>
        Send to
        <select bind:value={type}>
          <option value={undefined}>Tell from the URL</option>
          {#each Object.entries(SERVICES) as [value, { label }] (value)}
            <option {value}>{label}</option>
          {/each}
        </select>
      </label>
      <p class="soft">
        {type ? SERVICES[type].help : 'Discord, Slack, ntfy, or a server of your own.'}
      </p>
      <label>
        Webhook URL
        <input
          bind:value={url}
          required
          inputmode="url"
          autocomplete="off"
          autocapitalize="none"
          spellcheck="false"
          placeholder={type ? SERVICES[type].example : 'https://…'}
        />
      </label>
      <label>Name, if you like <NameInput bind:name placeholder="Family chat" /></label>
      <InlineError text={task.failure} />
      <Button submit look="primary" busy={task.busy}>Add</Button>
    </form>
  {/if}
</Dialog>
