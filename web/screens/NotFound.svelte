<script lang="ts">
  import Page from '../app/Page.svelte';
  import { t } from '../language/t.ts';
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';
</script>

<Page title={t('shell.notFound.title')}>
  <Message title={t('shell.notFound.title')} mood="sad">
    <p>{t('shell.notFound.advice')}</p>
    <Button look="primary" href="/">{t('shell.myGames')}</Button>
  </Message>
</Page>
