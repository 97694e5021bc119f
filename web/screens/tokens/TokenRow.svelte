<script lang="ts">
  import type { Token } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import RenameDialog from '../../app/session/RenameDialog.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';

  interface Props {
    token: Token;
    busy: boolean;
    update: (change: () => Promise<unknown>) => void;
  }

  const { token, busy, update }: Props = $props();
  const params = $derived({ tokenId: token.id });
  let dialog = $state<'rename' | 'revoke'>();

  const close = () => (dialog = undefined);
  const revoke = () => update(() => api.request('DELETE /me/tokens/{tokenId}', { params }));
  const rename = (name: string) =>
    update(() => api.request('PATCH /me/tokens/{tokenId}', { params, body: { name } }));
</script>

<li class="card row wrap">
  <Icon name={token.type === 'browser' ? 'phone' : 'key'} />
  <div>
    <b><bdi>{token.name}</bdi></b>
    <p class="soft">
      {token.current ? 'This browser' : token.type === 'browser' ? 'A browser' : 'A script'},
      {timeAgo(token.createdAt, now.ms)}
    </p>
  </div>
  <Button small onclick={() => (dialog = 'rename')}>Rename</Button>
  {#if !token.current}
    <Button small look="danger" onclick={() => (dialog = 'revoke')}>Revoke</Button>
  {/if}

  {#if dialog === 'rename'}
    <RenameDialog oldName={token.name} {busy} onrename={rename} onclose={close} />
  {:else if dialog === 'revoke'}
    <Confirm
      question="Revoke {token.name}?"
      consequence="Whatever uses it is shut out at once."
      yes="Revoke"
      no="Keep it"
      {busy}
      onyes={revoke}
      onclose={close}
    />
  {/if}
</li>

<style>
  li {
    justify-content: end;
    padding: var(--gap);
  }

  div {
    flex: 1 1 150px;
  }
</style>
