<script lang="ts">
  import { FRONT_KIND } from '../../games/kinds.ts';
</script>

<nav class="row wrap soft" aria-label="More">
  <a href="/rules/{FRONT_KIND}">Rules</a>
  <a href="/open">Open a saved game</a>
  <a href="/docs">API docs</a>
</nav>

<style>
  nav {
    justify-content: center;
    gap: 0;
    margin-top: auto;
  }

  a {
    padding: 10px;
  }
</style>
