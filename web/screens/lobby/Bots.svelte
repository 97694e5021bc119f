<!-- @component The bot accounts that anyone may challenge, each with what it accepts. -->
<script lang="ts">
  import type { Accepts, LobbyBot } from '../../../shared/api/routes/bots.ts';
  import { titleOf, type Key } from '../../../shared/messages/message.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { kindNamed } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import { isolated } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import { turnLength } from '../../ui/time.ts';
  import PlayerRow from '../PlayerRow.svelte';

  const { bots }: { bots: LobbyBot[] } = $props();

  function termsOf(accepts: Accepts): string {
    const { houseRules = [], minSecondsPerTurn, maxSecondsPerTurn, minSecondsPerGame } = accepts;
    const names = houseRules.map((name) => ({ key: `bots.houseRules.${name}` as Key }));
    const terms = [
      t(accepts.kinds.filter(kindNamed).map(titleOf)),
      names.length > 0 && t('bots.terms.houseRules', { names }),
      minSecondsPerTurn && t('bots.terms.least', { time: turnLength(minSecondsPerTurn) }),
      maxSecondsPerTurn && t('bots.terms.most', { time: turnLength(maxSecondsPerTurn) }),
      minSecondsPerGame && t('bots.terms.leastInAll', { time: turnLength(minSecondsPerGame) }),
      accepts.holidays && t('bots.terms.holidays'),
      accepts.rated !== undefined && t(`bots.terms.${accepts.rated ? 'rated' : 'unrated'}`),
    ];
    return terms.filter(Boolean).join(' · ');
  }

  /** The form of its one kind, or else the choice of kinds. */
  function formFor({ id, accepts }: LobbyBot): string {
    const [kind, another] = accepts?.kinds.filter(kindNamed) ?? [];
    return `/new${kind && !another ? `/${kind}` : ''}?with=player:${id}`;
  }
</script>

<section class="stack" aria-label={t('bots.title')}>
  <h2>{t('bots.title')}</h2>
  <p>{t('bots.about')}</p>
  <ul class="card">
    {#each bots as bot (bot.id)}
      <PlayerRow player={bot}>
        {#if bot.id !== session.player?.id}
          <Button
            small
            href={formFor(bot)}
            label={t('bots.challengeLabel', { name: isolated(bot.name) })}
          >
            {t('bots.challenge')}
          </Button>
        {/if}
        <p class="terms soft">{bot.accepts ? termsOf(bot.accepts) : t('bots.notSaid')}</p>
      </PlayerRow>
    {/each}
  </ul>
</section>

<style>
  ul {
    padding-block: 4px;
  }

  /* The terms can be long, so they get a line of their own. */
  ul.card > :global(li) {
    flex-wrap: wrap;
    row-gap: 2px;
  }

  ul.card > :global(li > .button) {
    max-width: 50%;
  }

  .terms {
    flex-basis: 100%;
  }
</style>
