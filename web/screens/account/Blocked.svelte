<script lang="ts">
  import { onMount } from 'svelte';
  import type { PastOpponent } from '../../../shared/api/routes/social.ts';
  import { setBlocked } from '../../app/session/blocks.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { nameOf, readOpponents } from '../people.svelte.ts';

  const task = new Task();
  let opponents = $state<PastOpponent[]>();
  /** Those who were blocked on arrival. One who is unblocked keeps their row, to undo it. */
  let listed = $state.raw<string[]>([]);
  const shown = $derived(opponents?.filter(({ id }) => listed.includes(id)) ?? []);
  const others = $derived(opponents?.filter(({ id }) => !listed.includes(id)) ?? []);

  const load = () =>
    task.run(async () => {
      opponents = (await readOpponents()).filter(({ deleted }) => !deleted);
      listed = opponents.filter(({ blocked }) => blocked).map(({ id }) => id);
    });

  const toggle = (opponent: PastOpponent) =>
    task.run(async () => {
      await setBlocked(opponent.id, !opponent.blocked);
      opponent.blocked = !opponent.blocked;
    });

  onMount(() => void load());
</script>

{#snippet list(players: PastOpponent[])}
  <ul class="stack">
    {#each players as opponent (opponent.id)}
      <li class="row">
        <b class="grow"><bdi>{nameOf(opponent)}</bdi></b>
        {#if opponent.blocked}<span class="soft">{t('account.blocks.blocked')}</span>{/if}
        {const action = $derived(opponent.blocked ? 'unblock' : 'block')}
        <Button
          small
          label={t(`account.blocks.${action}.label`, { name: nameOf(opponent) })}
          busy={task.busy}
          onclick={() => toggle(opponent)}
        >
          {t(`account.blocks.${action}.button`)}
        </Button>
      </li>
    {/each}
  </ul>
{/snippet}

<p>{t('account.blocks.meaning')}</p>
<InlineError text={task.failure}>
  {#if !opponents}<Button small onclick={load}>{t('shell.tryAgain')}</Button>{/if}
</InlineError>
{#if shown.length > 0}
  {@render list(shown)}
{:else if opponents && !opponents.some(({ blocked }) => blocked)}
  <p class="soft">{t('account.blocks.nobody')}</p>
{/if}
{#if others.length > 0}
  <details>
    <summary>{t('account.blocks.others')}</summary>
    {@render list(others)}
  </details>
{/if}
