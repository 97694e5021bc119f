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
    type: 'token' | 'passkey';
    onrename: (name: string) => void;
    onrevoke?: () => void;
  }

  const { name, busy, type, onrename, onrevoke }: Props = $props();
  let dialog = $state<'rename' | 'revoke'>();

  const words = (part: 'button' | 'question' | 'consequence' | 'no') =>
    t({
      key: type === 'token' ? `account.tokens.revoke.${part}` : `passkeys.revoke.${part}`,
      params: { name },
    });
  const close = () => (dialog = undefined);
</script>

{#if !session.player?.suspended}
  <Button small onclick={() => (dialog = 'rename')}>{t('devices.rename.title')}</Button>
{/if}
{#if onrevoke}
  <Button small look="danger" onclick={() => (dialog = 'revoke')}>{words('button')}</Button>
{/if}

{#if dialog === 'rename'}
  <RenameDialog oldName={name} {busy} {onrename} onclose={close} />
{:else if dialog === 'revoke' && onrevoke}
  <Confirm
    question={words('question')}
    consequence={words('consequence')}
    yes={words('button')}
    no={words('no')}
    {busy}
    onyes={onrevoke}
    onclose={close}
  />
{/if}
