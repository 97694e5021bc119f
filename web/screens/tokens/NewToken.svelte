<script lang="ts">
  import { API_ROOT } from '../../../shared/api/route.ts';
  import { t } from '../../language/t.ts';
  import CopyButton from '../../ui/CopyButton.svelte';

  const { secret }: { secret: string } = $props();
  const curl = $derived(
    `curl -H 'Authorization: Bearer ${secret}' ${location.origin}${API_ROOT}/games`,
  );
  let secretField = $state<HTMLInputElement>();
  let curlField = $state<HTMLTextAreaElement>();

  $effect(() => secretField?.focus());
</script>

<section class="card highlight stack">
  <h2>{t('account.tokens.copyNow')}</h2>
  <div class="row">
    <label class="grow">
      {t('account.tokens.secret')} <input bind:this={secretField} value={secret} readonly />
    </label>
    <CopyButton field={secretField} />
  </div>
  <div class="row wrap">
    <label class="grow example">
      {t('account.tokens.example')}
      <textarea bind:this={curlField} value={curl} rows="5" readonly></textarea>
    </label>
    <CopyButton field={curlField} />
  </div>
</section>

<style>
  .row {
    align-items: end;
    justify-content: end;
  }

  .example {
    flex-basis: 240px;
  }

  .row input,
  textarea {
    font:
      0.8125rem/1.4 ui-monospace,
      monospace;
  }

  textarea {
    resize: none;
    field-sizing: content;
  }
</style>
