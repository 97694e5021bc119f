<!-- @component The buttons beside a token or a passkey, with their dialogs. -->
<script lang="ts">
  import RenameDialog from '../app/session/RenameDialog.svelte';
  import { session } from '../app/session/session.svelte.ts';
  import { t } from '../language/t.ts';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';

  interface Props {
    name: string;
    busy: boolean;
    /** Where the words about revoking it are. */
    words: 'account.tokens.revoke' | 'passkeys.revoke';
    onrename: (name: string) => void;
    onrevoke?: () => void;
  }

  const { name, busy, words, onrename, onrevoke }: Props = $props();
  let dialog = $state<'rename' | 'revoke'>();

  const close = () => (dialog = undefined);
</script>

{#if !session.player?.suspended}
  <Button small onclick={() => (dialog = 'rename')}>{t('devices.rename.title')}</Button>
{/if}
{#if onrevoke}
  <Button small look="danger" onclick={() => (dialog = 'revoke')}>{t(`${words}.button`)}</Button>
{/if}

{#if dialog === 'rename'}
  <RenameDialog oldName={name} {busy} {onrename} onclose={close} />
{:else if dialog === 'revoke' && onrevoke}
  <Confirm
    question={t(`${words}.question`, { name })}
    consequence={t(`${words}.consequence`)}
    yes={t(`${words}.button`)}
    no={t(`${words}.no`)}
    {busy}
    onyes={onrevoke}
    onclose={close}
  />
{/if}
