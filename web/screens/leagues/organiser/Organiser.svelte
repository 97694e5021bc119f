<!-- @component The organiser's tools. Each acts on the league as it stood when its dialog opened. -->
<script lang="ts">
  import type { League } from '../../../../shared/api/league.ts';
  import { api } from '../../../app/api.ts';
  import { Task } from '../../../app/task.svelte.ts';
  import { t } from '../../../language/t.ts';
  import Button from '../../../ui/Button.svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import InlineError from '../../../ui/InlineError.svelte';
  import Section from '../../account/Section.svelte';
  import type { LiveLeague } from '../live-league.svelte.ts';
  import GiveTime from './GiveTime.svelte';
  import RemovePlayer from './RemovePlayer.svelte';
  import UndoGame from './UndoGame.svelte';

  const { live, league }: { live: LiveLeague; league: League } = $props();
  const task = new Task();
  const isOffered = $derived({
    time: league.may.includes('extend'),
    undo: league.games.some(({ may }) => may.includes('void') || may.includes('replay')),
    remove: league.may.includes('remove') && league.players.some(({ left }) => !left),
    renew: league.may.includes('renew-invite'),
    cancel: league.may.includes('cancel'),
  });
  type Tool = keyof typeof isOffered;
  const tools = $derived((Object.keys(isOffered) as Tool[]).filter((tool) => isOffered[tool]));

  let open = $state.raw<{ tool: Tool; seen: League }>();
  let isDone = $state(false);

  const onclose = () => (open = undefined);

  function onact(write: Promise<League>) {
    onclose();
    isDone = false;
    void task.run(async () => {
      await live.change(write);
      isDone = true;
    });
  }

  const params = $derived(live.params);
  const renew = () => onact(api.request('POST /leagues/{id}/invite', { params }));
  const cancel = ({ status }: League) =>
    onact(api.request('POST /leagues/{id}/cancel', { params, body: { status } }));
</script>

{#if tools.length > 0 || task.failure || isDone}
  <Section title={t('leagues.tools.title')} icon="key">
    <div class="row wrap fill">
      {#each tools as tool (tool)}
        <Button
          small
          look={tool === 'cancel' ? 'danger' : 'plain'}
          busy={task.busy}
          onclick={() => (open = { tool, seen: league })}
        >
          {t(`leagues.tools.${tool}.action`)}
        </Button>
      {/each}
    </div>
    <InlineError text={task.failure} />
    {#if isDone}<p class="soft" role="status">{t('leagues.tools.done')}</p>{/if}
  </Section>
{/if}

{#if open}
  {const { tool, seen } = $derived(open)}
  {#if tool === 'time'}
    <GiveTime league={seen} {onact} {onclose} />
  {:else if tool === 'undo'}
    <UndoGame league={seen} {onact} {onclose} />
  {:else if tool === 'remove'}
    <RemovePlayer league={seen} {onact} {onclose} />
  {:else}
    <Confirm
      question={t(`leagues.tools.${tool}.question`)}
      consequence={t(`leagues.tools.${tool}.consequence`)}
      yes={t(`leagues.tools.${tool}.action`)}
      no={t('shell.notNow')}
      onyes={tool === 'renew' ? renew : () => cancel(seen)}
      {onclose}
    />
  {/if}
{/if}
