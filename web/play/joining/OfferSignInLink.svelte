<!-- @component Invitations are often opened in a chat app's own browser, which forgets. -->
<script lang="ts">
  import Offer from '../../app/Offer.svelte';
  import { withWords } from '../../language/load.ts';

  const { ondone }: { ondone: () => void } = $props();
</script>

<Offer
  icon="key"
  text="Send yourself your sign-in link"
  title="Keep your seat"
  load={withWords(['devices'], () => import('../../app/session/SignInLink.svelte'))}
  {ondone}
/>
