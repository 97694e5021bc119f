<!-- @component A part of the host's page that waits for one answer, and can ask for it again. -->
<script lang="ts" generics="Answer">
  import { untrack, type Snippet } from 'svelte';
  import { explain } from '../../app/explain-error.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import Loading from '../../ui/Loading.svelte';

  const { read, children }: { read: () => Promise<Answer>; children: Snippet<[Answer]> } = $props();
  let reading = $state.raw(untrack(() => read()));
</script>

{#await reading}
  <Loading />
{:then answer}
  {@render children(answer)}
{:catch error}
  <InlineError text={explain(error).advice}>
    <Button small onclick={() => (reading = read())}>{t('shell.tryAgain')}</Button>
  </InlineError>
{/await}
