<script lang="ts">
  import { EXPORT_FILE_NAME, exportAll } from '../../../shared/api/client/export.ts';
  import { api } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';

  const task = new Task();

  const download = () =>
    task.run(async () => {
      const json = JSON.stringify(await exportAll(api), null, 2);
      const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
      Object.assign(document.createElement('a'), { href, download: EXPORT_FILE_NAME }).click();
      // Safari reads it only after the player has answered its question.
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
</script>

<Notice text={task.failure} />
<Button busy={task.busy} onclick={download}>
  {task.busy ? 'Gathering your games…' : 'Download my data'}
</Button>
