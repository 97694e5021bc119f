<script lang="ts">
  import { FRONT_KIND } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
</script>

<nav class="row wrap soft" aria-label={t('home.footer.label')}>
  <a href="/rules/{FRONT_KIND}">{t('home.footer.rules')}</a>
  <a href="/open">{t('home.footer.open')}</a>
  <a href="/docs">{t('home.footer.docs')}</a>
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
