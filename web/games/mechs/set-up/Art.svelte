<script lang="ts">
  import Sketch from '../Sketch.svelte';
</script>

<Sketch rows={['#.2', '.:.', '1.#']} />
