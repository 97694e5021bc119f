<!-- @component Stands beside the name of a player whose moves a program makes. -->
<script lang="ts">
  import { t } from '../language/t.ts';
</script>

<span>{t('shell.bot')}</span>

<style>
  span {
    flex: none;
    padding: 1px 7px;
    border-radius: 8px;
    background: var(--sky);
    color: var(--ink);
    font: 700 0.75rem/1.4 var(--text);
    letter-spacing: 0;
    vertical-align: middle;
    white-space: nowrap;
  }
</style>
