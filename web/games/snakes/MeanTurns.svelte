<script lang="ts">
  const { turns }: { turns: number } = $props();
</script>

<p>With these rules, one player needs <b>{turns.toFixed(1)} turns</b> on average.</p>
