<script lang="ts">
  import Corner from '../drawing/Corner.svelte';

  const board = [
    { from: 20, to: 22 },
    { from: 23, to: 2 },
  ];
</script>

<Corner {board} goose={1} />
