<script lang="ts">
  import Page from '../app/Page.svelte';
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';
</script>

<Page title="Page not found">
  <Message title="Page not found" mood="sad">
    <p>A wild-goose chase: there is nothing at this address. Check that you have the whole link.</p>
    <Button look="primary" href="/">Go to my games</Button>
  </Message>
</Page>
