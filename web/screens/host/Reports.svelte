<script lang="ts">
  import type { Report } from '../../../shared/api/routes/host.ts';
  import { message } from '../../../shared/messages/message.ts';
  import { api, hasStatus } from '../../app/api.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import { timeAgo } from '../../ui/time.ts';
  import { nameIn } from './names.ts';
  import PagedList from './PagedList.svelte';

  const task = new Task();
  let list: PagedList<Report>;

  async function read(cursor?: string) {
    const page = await api.request('GET /host/reports', { query: { cursor } });
    return { items: page.reports, cursor: page.cursor };
  }

  const close = (reportId: string) =>
    task.run(async () => {
      const closing = api.request('DELETE /host/reports/{reportId}', { params: { reportId } });
      await closing.catch((error: unknown) => {
        // Another host was quicker.
        if (!hasStatus(error, 404)) throw error;
      });
      list.replace(reportId);
    });
</script>

<InlineError text={task.failure} />
<PagedList
  bind:this={list}
  label={t('hosting.reports.title')}
  empty={t('hosting.reports.none')}
  {read}
>
  {#snippet row({ id, type, text, player, reporter, at })}
    <p>
      <Rich
        message={message(`hosting.reports.${type}`, { name: nameIn(player) })}
        href="/host/players/{player.id}"
      />
    </p>
    <blockquote dir="auto">{text}</blockquote>
    <div class="row wrap">
      <p class="soft">
        {t('hosting.reports.by', { name: nameIn(reporter), ago: timeAgo(at, now.ms) })}
      </p>
      <Button small busy={task.busy} onclick={() => close(id)}>{t('hosting.reports.close')}</Button>
    </div>
  {/snippet}
</PagedList>

<style>
  blockquote {
    margin: 6px 0;
  }

  .soft {
    flex: 1 1 150px;
  }
</style>
