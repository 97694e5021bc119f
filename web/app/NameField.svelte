<script lang="ts">
  import { LIMITS } from '../../shared/api/limits.ts';

  let { name = $bindable() }: { name: string } = $props();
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
