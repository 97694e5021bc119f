<script lang="ts">
  import Sketch from '../field/Sketch.svelte';
</script>

<Sketch count={5} />
