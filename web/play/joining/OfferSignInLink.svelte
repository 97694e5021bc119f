<!-- @component Invitations are often opened in a chat app's own browser, which forgets. -->
<script lang="ts">
  import Offer from '../../app/Offer.svelte';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';

  const { ondone }: { ondone: () => void } = $props();
</script>

<Offer
  icon="key"
  text={t('play.offerLink.text')}
  title={t('play.offerLink.title')}
  load={withWords(['devices'], () => import('../../app/session/SignInLink.svelte'))}
  {ondone}
/>
