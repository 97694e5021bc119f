<script lang="ts">
  import { t } from '../language/t.ts';
  import Goose from './Goose.svelte';
</script>

<div class="loading soft" role="status">
  <div class="waddle"><Goose /></div>
  {t('shell.loading')}
</div>

<style>
  /* Most waits are over before it appears. */
  .loading {
    margin: auto;
    padding: 24px;
    text-align: center;
    animation: appear 0s 300ms backwards;
  }

  .waddle {
    width: 72px;
    animation: waddle 350ms ease-in-out infinite alternate;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  @keyframes waddle {
    from {
      rotate: -6deg;
    }
    to {
      rotate: 6deg;
    }
  }
</style>
