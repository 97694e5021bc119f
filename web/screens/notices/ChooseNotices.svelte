<script lang="ts">
  import { untrack } from 'svelte';
  import { NOTICE_TYPES, type NoticeType } from '../../../shared/api/notice-types.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    notices: NoticeType[];
    busy: boolean;
    onchoose: (notices: NoticeType[]) => void;
    onclose: () => void;
  }

  const { notices, busy, onchoose, onclose }: Props = $props();
  let chosen = $state(untrack(() => notices));

  function set(type: NoticeType, on: boolean) {
    chosen = on ? [...chosen, type] : chosen.filter((other) => other !== type);
  }

  function save(event: SubmitEvent) {
    event.preventDefault();
    onchoose(chosen);
    onclose();
  }
</script>

<Dialog title={t('receivers.choose.title')} {onclose}>
  <form class="stack" onsubmit={save}>
    {#each NOTICE_TYPES as type (type)}
      <label class="row">
        <input type="checkbox" bind:checked={() => chosen.includes(type), (on) => set(type, on)} />
        {t(`receivers.choose.types.${type}`)}
      </label>
    {/each}
    <Button submit look="primary" {busy}>{t('shell.save')}</Button>
  </form>
</Dialog>
