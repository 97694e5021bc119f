<script lang="ts">
  import { LIMITS } from '../../shared/api/limits.ts';
  import { session } from './session.svelte.ts';

  let { name = $bindable() }: { name: string } = $props();
  let codeField = $state<HTMLInputElement>();

  $effect(() => codeField?.focus());
</script>

<label>
  Your name
  <input
    bind:value={name}
    required
    pattern=".*\S.*"
    maxlength={LIMITS.nameLength}
    autocomplete="nickname"
    placeholder="Greylag"
    dir="auto"
  />
</label>
{#if session.signUpCode !== undefined && !session.player}
  <label>
    The host’s code
    <input bind:value={session.signUpCode} required autocomplete="off" bind:this={codeField} />
  </label>
{/if}
