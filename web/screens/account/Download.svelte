<script lang="ts">
  import { EXPORT_FILE_NAME, exportAll } from '../../../shared/api/client/export.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import { download } from '../../ui/download.ts';
  import InlineError from '../../ui/InlineError.svelte';

  const task = new Task();

  const save = () =>
    task.run(async () => {
      download(JSON.stringify(await exportAll(api), null, 2), EXPORT_FILE_NAME);
    });
</script>

<InlineError text={task.failure} />
<Button busy={task.busy} onclick={save}>
  {task.busy ? t('account.data.gathering') : t('account.data.download')}
</Button>
