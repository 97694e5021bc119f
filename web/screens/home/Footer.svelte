<script lang="ts">
  import { addressOf, IS_DEMO } from '../../app/routing/demo.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { FRONT_KIND } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
</script>

<nav class="row wrap soft" aria-label={t('home.footer.label')}>
  <a href={addressOf(`/rules/${FRONT_KIND}`)}>{t('home.footer.rules')}</a>
  <a href={addressOf('/open')}>{t('home.footer.open')}</a>
  <a href={addressOf('/offline')}>{t('local.title')}</a>
  {#if !IS_DEMO && !session.error}
    <!-- A player finds leagues further up. -->
    {#if !session.player}<a href="/leagues">{t('home.leagues')}</a>{/if}
    <a href="/docs">{t('home.footer.docs')}</a>
  {/if}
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
