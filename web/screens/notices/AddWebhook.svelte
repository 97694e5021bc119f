<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';

  const EXAMPLES = {
    discord: 'https://discord.com/api/webhooks/…',
    slack: 'https://hooks.slack.com/services/…',
    ntfy: 'https://ntfy.sh/your-topic',
    webhook: 'https://example.com/hooks/lawns',
  };
  type Service = keyof typeof EXAMPLES;

  interface Props {
    onadd: (webhook: { url: string; type?: Service }) => Promise<{ secret?: string }>;
    onclose: () => void;
    /** What to say of ntfy.sh's limit, if not what a player is told. */
    ntfyNote?: string;
    /** The fields that follow the URL. */
    children: Snippet;
  }

  const { onadd, onclose, ntfyNote, children }: Props = $props();
  const task = new Task();
  let type = $state<Service>();
  let url = $state('');
  let secret = $state<string>();
  let secretField = $state<HTMLInputElement>();

  const isNtfy = $derived(type === 'ntfy' || /\bntfy\.sh\//i.test(url));

  $effect(() => secretField?.focus());

  function add(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      ({ secret } = await onadd({ url: url.trim(), type }));
      if (!secret) onclose();
    });
  }
</script>

<Dialog title={t('receivers.add.title')} {onclose}>
  {#if secret}
    <p>{t('receivers.add.secretUse')}</p>
    <div class="row">
      <input
        bind:this={secretField}
        value={secret}
        aria-label={t('receivers.add.secret')}
        readonly
      />
      <CopyButton field={secretField} />
    </div>
    <Button onclick={onclose}>{t('receivers.add.done')}</Button>
  {:else}
    <form class="stack" onsubmit={add}>
      <label>
        {t('receivers.add.service')}
        <select bind:value={type}>
          <option value={undefined}>{t('receivers.add.guess')}</option>
          {#each Object.keys(EXAMPLES) as value (value)}
            <option {value}>{t(`receivers.add.services.${value as Service}`)}</option>
          {/each}
        </select>
      </label>
      <p class="soft">
        {t(`receivers.add.help.${type ?? 'any'}`)}
      </p>
      <label>
        {t('receivers.add.url')}
        <input
          bind:value={url}
          required
          inputmode="url"
          autocomplete="off"
          autocapitalize="none"
          spellcheck="false"
          placeholder={type ? EXAMPLES[type] : 'https://…'}
        />
      </label>
      {#if isNtfy}<p class="soft">{ntfyNote ?? t('receivers.add.ntfyLimit')}</p>{/if}
      {@render children()}
      <InlineError text={task.failure} />
      <Button submit look="primary" busy={task.busy}>{t('receivers.add.button')}</Button>
    </form>
  {/if}
</Dialog>
