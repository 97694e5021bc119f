<!-- @component What a host's link opens. Nothing changes until a person confirms. -->
<script lang="ts">
  import { isCutShort } from '../../../shared/api/links.ts';
  import { api } from '../../app/api.ts';
  import { explain, linkCutShort } from '../../app/explain-error.ts';
  import Page from '../../app/Page.svelte';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import EnterForm from '../../app/session/EnterForm.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import InlineError from '../../ui/InlineError.svelte';
  import Message from '../../ui/Message.svelte';

  const link = location.hash;

  async function claim() {
    session.player = await api.request('POST /host/claim', { body: { link } });
    navigate('/host', { replace: true });
  }
</script>

<Page title={t('hosting.claim.title')}>
  <Message title={t('hosting.claim.title')} mood="crowned">
    <p>{t('hosting.claim.meaning')}</p>
    {#if isCutShort(link)}
      <InlineError text={explain(linkCutShort()).advice} />
    {:else}
      <EnterForm
        button={t('hosting.claim.button')}
        as="hosting.claim.as"
        invite={link}
        proceed={claim}
      />
    {/if}
  </Message>
</Page>
