<script lang="ts">
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import { actor } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { TableModel } from '../types.ts';
  import Field from './field/Field.svelte';
  import PersonalBest from './PersonalBest.svelte';
  import { Picker } from './picker.svelte.ts';
  import Progress from './Progress.svelte';
  import Scores from './Scores.svelte';

  const { table }: { table: TableModel<'shapes'> } = $props();
  const picker = new Picker(() => table);

  const game = $derived(table.game);
  const seat = $derived(game.you ?? game.winners[0] ?? 0);
  const run = $derived(game.view.runs[seat]);
  const field = $derived(run?.field ?? null);
  const isPlayer = $derived(game.you !== null && !table.replay);
  const isRunning = $derived(isPlayer && game.waitingFor.includes(seat));

  function onkey(key: string) {
    if (key === 'h') picker.hint();
    return key === 'h';
  }
</script>

<div class="shapes">
  <!-- First in the page, because the focus is given to a board's first control. -->
  <div class="field">
    <Field
      label={t('shapes.field.label', actor(game, seat))}
      field={picker.isBlank ? null : field}
      onchoose={isRunning ? picker.pick : undefined}
      {onkey}
    >
      {#if !field}
        <p class="soft">
          {#if game.status === 'waiting'}
            {t('shapes.field.waiting')}
          {:else if table.replay}
            {t('shapes.field.inReview')}
          {:else if game.status === 'active'}
            {t('shapes.field.hidden')}
          {/if}
        </p>
      {:else if picker.hasArrival && picker.opensLevel}
        <h2>{t('shapes.field.level', { level: field.level })}</h2>
        <p class="soft">{t('shapes.field.freshStart')}</p>
      {:else if picker.hasArrival}
        <div class="right"><Icon name="check" /></div>
      {/if}
    </Field>
  </div>
  <div class="side">
    {#if field}
      <div class="progress row">
        <Progress {field} levels={game.view.levels} score={run?.score ?? 0} />
        {#if isRunning}
          <Button icon="eye" disabled={!picker.canHint} onclick={picker.hint}>
            {t('shapes.progress.hint')}
            <span class="soft">
              <Rich message={message('shapes.progress.hintsLeft', { count: field.hintsLeft })}>
                {#snippet children(words)}<span class="unseen">{words}</span>{/snippet}
              </Rich>
            </span>
          </Button>
        {/if}
      </div>
    {/if}
    <div class="standing">
      {#if game.seats.length > 1}<Scores {game} />{/if}
      {#if isPlayer}<PersonalBest {game} />{/if}
    </div>
  </div>
</div>

<style>
  .shapes {
    display: grid;
    grid-template: 'progress' auto 'field' minmax(0, 120cqw) 'standing' auto / minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    max-width: 560px;
    height: 100%;
    margin: 0 auto;
  }

  .field {
    grid-area: field;
  }

  .side {
    display: contents;
  }

  .progress {
    grid-area: progress;
    padding: 0 2px;
  }

  .standing {
    display: grid;
    grid-area: standing;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  h2 {
    font-size: 2rem;
  }

  .right {
    color: var(--link);
    font-size: 3rem;
  }

  @container (min-width: 540px) and (min-aspect-ratio: 6/5) {
    .shapes {
      grid-template: 'field side' 100% / min(100cqh * 5 / 6, 96cqw - 330px) 330px;
      justify-content: center;
      column-gap: 4cqw;
      max-width: none;
    }

    .side {
      display: flex;
      flex-direction: column;
      grid-area: side;
      gap: 3cqh;
    }

    .standing {
      gap: 2cqh;
    }
  }
</style>
