<script lang="ts">
  import { t } from '../../language/t.ts';
  import NameInput from './NameInput.svelte';
  import { session } from './session.svelte.ts';

  let { name = $bindable() }: { name: string } = $props();
  let codeField = $state<HTMLInputElement>();

  $effect(() => codeField?.focus());
</script>

<label>
  {t('shell.name.label')}
  <NameInput bind:name required autocomplete="nickname" placeholder={t('shell.name.example')} />
</label>
{#if session.signUpCode !== undefined && !session.player}
  <label>
    {t('shell.name.hostCode')}
    <input bind:value={session.signUpCode} required autocomplete="off" bind:this={codeField} />
  </label>
{/if}
