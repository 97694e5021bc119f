<!-- @component Stands in for any screen when not even the words of an error could be loaded. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';

  const reload = () => location.reload();
</script>

<svelte:window ononline={reload} />

<main lang="en">
  <Message title="The page could not be loaded" mood="sad">
    <Button look="primary" icon="turn" onclick={reload}>Try again</Button>
  </Message>
</main>

<style>
  main {
    display: flex;
    min-height: 100dvh;
    padding: 16px;
  }
</style>
