<script lang="ts">
  import type { SignUpRule } from '../../../shared/api/routes/host.ts';
  import { api } from '../../app/api.ts';
  import { t } from '../../language/t.ts';
  import ActButton from './ActButton.svelte';

  let { rule }: { rule: SignUpRule } = $props();
  let code = $state('');
  let invitations = $derived(rule.needs !== 'code');
  let isSaved = $state(false);

  async function change() {
    rule = await api.request('PUT /host/sign-up', { body: { code, invitations } });
    code = '';
    isSaved = true;
  }

  async function reset() {
    rule = await api.request('DELETE /host/sign-up', {});
    isSaved = false;
  }
</script>

<p role="status">
  {#if isSaved}<b>{t('hosting.signUp.saved')}</b>{/if}
  {t(`hosting.signUp.needs.${rule.needs}`)}
</p>
{const changing = $derived(t('hosting.signUp.change'))}
<ActButton button={changing} question={changing} meaning={t('hosting.signUp.meaning')} act={change}>
  <label>
    {t('hosting.signUp.code')}
    <input bind:value={code} required maxlength="200" autocomplete="off" autocapitalize="none" />
  </label>
  <label class="row">
    <input type="checkbox" bind:checked={invitations} />
    {t('hosting.signUp.invitations')}
  </label>
</ActButton>
{#if rule.setBy === 'host'}
  {const button = $derived(t('hosting.signUp.reset'))}
  <ActButton {button} question={button} meaning={t('hosting.signUp.resetMeaning')} act={reset} />
{/if}
