<script lang="ts">
  import NameInput from './NameInput.svelte';
  import { session } from './session.svelte.ts';

  let { name = $bindable() }: { name: string } = $props();
  let codeField = $state<HTMLInputElement>();

  $effect(() => codeField?.focus());
</script>

<label>
  Your name
  <NameInput bind:name required autocomplete="nickname" placeholder="Greylag" />
</label>
{#if session.signUpCode !== undefined && !session.player}
  <label>
    The host’s code
    <input bind:value={session.signUpCode} required autocomplete="off" bind:this={codeField} />
  </label>
{/if}
