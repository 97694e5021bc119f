<script lang="ts">
  import { ADD_ONS, traitsOf } from '../../../shared/games/evolution/sets/all-cards.ts';
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import Berry from './art/Berry.svelte';
  import Creature from './art/Creature.svelte';
  import TraitText from './TraitText.svelte';
</script>

<div class="rules stack">
  <p>{t('evolutionRules.goal')}</p>
  <ol class="stack">
    <li>
      <Creature />
      <p><Rich message={message('evolutionRules.development')} /></p>
    </li>
    <li>
      <span class="food"><Berry /><Berry /><Berry /></span>
      <p><Rich message={message('evolutionRules.feeding')} /></p>
    </li>
    <li>
      <Creature traits={['carnivorous', 'sharp-vision']} seat={2} />
      <p><Rich message={message('evolutionRules.attacks')} /></p>
    </li>
    <li>
      <Creature traits={['parasite']} seat={1} poisoned />
      <p><Rich message={message('evolutionRules.extinction')} /></p>
    </li>
    <li>
      <Creature traits={['high-body-weight', 'swimming', 'grazing']} seat={3} />
      <p><Rich message={message('evolutionRules.scoring')} /></p>
    </li>
  </ol>

  <h2>{t('evolutionRules.headings.forced')}</h2>
  <p>{t('evolutionRules.forced')}</p>

  <h2>{t('evolutionRules.headings.table')}</h2>
  <p>{t('evolutionRules.table')}</p>
  <p>{t('evolutionRules.keyboard')}</p>

  <h2>{t('evolutionRules.headings.traits')}</h2>
  <ul class="stack" aria-label={t('evolutionRules.traitList')}>
    {#each traitsOf('base') as trait (trait)}<li><TraitText {trait} /></li>{/each}
  </ul>
  {#each ADD_ONS as set (set)}
    <h2>{t(`evolutionRules.sets.${set}.name`)}</h2>
    <p>{t(`evolutionRules.sets.${set}.text`)}</p>
    <ul class="stack" aria-label={t(`evolutionRules.sets.${set}.name`)}>
      {#each traitsOf(set) as trait (trait)}<li><TraitText {trait} /></li>{/each}
    </ul>
  {/each}
  <p class="soft">{t('evolutionRules.credit')}</p>
</div>

<style>
  .rules {
    --emblem: 40px;
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  ol li {
    display: grid;
    grid-template-columns: 64px 1fr;
    align-items: start;
    gap: 12px;
  }

  .food {
    --berry: 28px;
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: center;
  }

  p :global(b) {
    font-family: var(--display);
  }

  h2 {
    margin-top: 8px;
  }
</style>
