<script lang="ts">
  import { FRONT_KIND } from '../../games/kinds.ts';
</script>

<nav class="row soft" aria-label="More">
  <a href="/rules/{FRONT_KIND}">Rules</a>
  <a href="/docs">API docs</a>
</nav>

<style>
  nav {
    justify-content: center;
    margin-top: auto;
  }

  a {
    padding: 10px;
  }
</style>
