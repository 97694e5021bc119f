<script lang="ts">
  import type { Stats } from '../../../shared/api/routes/profiles.ts';
  import { decimal } from '../../language/numbers.ts';
  import { t } from '../../language/t.ts';
  import { kindTitle } from '../../play/words/names.ts';

  const OUTCOMES = ['wins', 'draws', 'losses'] as const;

  const { results }: { results: Stats['results'] } = $props();
  const kinds = $derived(Object.entries(results).sort(([, a], [, b]) => b.games - a.games));
</script>

<section class="card stack" aria-label={t('people.results.title')}>
  <h2>{t('people.results.title')}</h2>
  {#if kinds.length === 0}
    <p class="soft">{t('people.results.none')}</p>
  {:else}
    <ul class="stack">
      {#each kinds as [kind, result] (kind)}
        {const outcomes = $derived(OUTCOMES.filter((outcome) => result[outcome] > 0))}
        <li>
          <p class="row">
            <b class="grow">{kindTitle(kind) || kind}</b>
            <span class="soft">{t('people.results.games', { count: result.games })}</span>
          </p>
          <div class="bar" aria-hidden="true">
            {#each outcomes as outcome (outcome)}
              <i class={outcome} style:flex={result[outcome]}></i>
            {/each}
          </div>
          <p class="legend row wrap soft">
            {#each outcomes as outcome (outcome)}
              <span>
                <i class={outcome}></i>
                {t(`people.results.${outcome}`, { count: decimal(result[outcome]) })}
              </span>
            {/each}
          </p>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  .bar {
    display: flex;
    gap: 2px;
    margin: 4px 0;
  }

  i {
    display: inline-block;
    width: 10px;
    height: 10px;
    border-radius: 5px;
  }

  .legend {
    gap: 0 var(--gap);
  }

  .wins {
    background: var(--grass);
  }

  .draws {
    background: var(--mist);
  }

  .losses {
    background: var(--soil);
  }
</style>
