<!-- @component Invitations are often opened in a chat app's own browser, which forgets. -->
<script lang="ts">
  import Offer from '../../app/Offer.svelte';

  const { ondone }: { ondone: () => void } = $props();
</script>

<Offer
  icon="key"
  text="Send yourself your sign-in link"
  title="Keep your seat"
  load={() => import('../../app/session/SignInLink.svelte')}
  {ondone}
/>
