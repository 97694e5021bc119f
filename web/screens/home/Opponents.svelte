<!-- @component The player's record against each person they have played, most played first. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { PastOpponent } from '../../../shared/api/routes/social.ts';
  import { keptForBack } from '../../app/routing/router.svelte.ts';
  import { setBlocked } from '../../app/session/blocks.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { readOpponents } from '../people.svelte.ts';
  import PlayerRow from '../PlayerRow.svelte';

  const FIRST_SHOWN = 4;

  const { hidesRecord }: { hidesRecord: (opponentId: string) => boolean } = $props();
  const task = new Task();
  let opponents = $state<PastOpponent[]>([]);
  const showedAll = keptForBack<boolean>('allOpponents');
  let showsAll = $state(showedAll.read() ?? false);

  const recordOf = ({ id, wins, losses, draws }: PastOpponent) =>
    hidesRecord(id) ? '' : t('home.opponents.record', { wins, losses, draws });

  const unblock = (opponent: PastOpponent) =>
    task.run(async () => {
      await setBlocked(opponent.id, false);
      opponent.blocked = false;
    });

  onMount(() => task.run(async () => (opponents = await readOpponents())));
</script>

{#if opponents.length > 0}
  <section class="stack" aria-label={t('home.opponents.title')}>
    <h2>{t('home.opponents.title')}</h2>
    <ul class="card rows">
      {#each showsAll ? opponents : opponents.slice(0, FIRST_SHOWN) as opponent (opponent.id)}
        {const isBlocked = $derived(opponent.blocked && !opponent.deleted)}
        <PlayerRow
          player={opponent}
          remark={isBlocked ? t('home.opponents.blocked') : recordOf(opponent)}
        >
          {#if opponent.deleted}
            <span class="soft">{t('home.opponents.gone')}</span>
          {:else if opponent.blocked}
            <Button small busy={task.busy} onclick={() => unblock(opponent)}>
              {t('home.opponents.unblock')}
            </Button>
          {:else}
            <Button small href="/new?with=player:{opponent.id}">
              {t('home.opponents.challenge')}
            </Button>
          {/if}
        </PlayerRow>
      {/each}
    </ul>
    {#if !showsAll && opponents.length > FIRST_SHOWN}
      <Button onclick={() => showedAll.write((showsAll = true))}>
        {t('home.opponents.showAll', { count: opponents.length })}
      </Button>
    {/if}
  </section>
{/if}
<InlineError text={task.failure} />

<style>
  section {
    gap: 8px;
  }
</style>
