<script lang="ts">
  import type { Game } from '../../../../shared/api/client/index.ts';
  import HintsField from '../../../play/advice/HintsField.svelte';

  let { options = $bindable() }: { options: Partial<Game<'lawns'>['options']> } = $props();
</script>

<label>
  Who shoots first
  <select bind:value={() => options.first ?? 'random', (first) => (options.first = first)}>
    <option value="random">Draw lots</option>
    <option value={0}>You</option>
    <option value={1}>Your opponent</option>
  </select>
</label>
<HintsField bind:hints={options.hints} />
