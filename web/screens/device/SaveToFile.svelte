<script lang="ts">
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import { localGames } from '../../local/device.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { downloadRecord } from '../review/download.ts';

  const { id }: { id: string } = $props();
  const task = new Task();

  const save = () => task.run(async () => downloadRecord(await localGames.storedRecord(id), id));
</script>

<Button icon="download" busy={task.busy} onclick={save}>{t('local.actions.save')}</Button>
<InlineError text={task.failure} />
