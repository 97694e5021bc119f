<script lang="ts">
  import Sketch from '../yard/Sketch.svelte';
</script>

<Sketch rows={['.x..', '...o', 'o...', '....']} lawns={['A1-C1', 'C3-C4', 'A4']} />
