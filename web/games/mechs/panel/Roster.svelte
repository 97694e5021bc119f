<!-- @component Both sides' mechs with their points, and how long the game has to run. -->
<script lang="ts">
  import type { Game } from '../../../../shared/api/client/index.ts';
  import { mechsOf, SEATS } from '../../../../shared/games/mechs/board.ts';
  import { MOST_TURNS } from '../../../../shared/games/mechs/constants.ts';
  import type { Mech, MechsView } from '../../../../shared/games/mechs/types.ts';
  import { readinessInWords } from '../../../../shared/games/mechs/words.ts';
  import { t } from '../../../language/t.ts';
  import { actor, levelName, youFirst } from '../../../play/words/names.ts';
  import { hasPoints, mechInWords, pointsOf } from '../words.ts';
  import Key from './Key.svelte';

  interface Props {
    game: Game<'mechs'>;
    view: MechsView;
    selected?: number;
    onpick: (mech: Mech) => void;
  }

  const WARN_AT_TURNS = 5;

  const { game, view, selected, onpick }: Props = $props();
  const turnsLeft = $derived(Math.ceil((view.lastTurn - view.turn + 1) / 2));
  const isEnding = $derived(game.status === 'active' && turnsLeft <= WARN_AT_TURNS);
  const warning = $derived(
    view.lastTurn < MOST_TURNS ? 'mechs.roster.turnsToStrike' : 'mechs.roster.turnsLeft',
  );

  const detailOf = (mech: Mech) =>
    [
      hasPoints(mech) && t('mechs.mech.points', pointsOf(mech)),
      t('mechs.mech.smokes', { count: mech.smokes }),
    ]
      .filter(Boolean)
      .join(', ');
</script>

<section aria-label={t('mechs.roster.label')}>
  <p class={['turn', { isEnding }]}>
    {#if isEnding}
      {t(warning, { count: turnsLeft })}
    {:else}
      {t('mechs.roster.turn', {
        turn: Math.max(Math.ceil(view.turn / 2), 1),
        turns: MOST_TURNS / 2,
      })}
    {/if}
  </p>
  {#each youFirst(SEATS, game.you) as seat (seat)}
    <div class="side side-{seat}">
      {const level = $derived(game.seats[seat]?.level)}
      <h2 class="one-line">
        {t('mechs.roster.player', actor(game, seat))}
        {#if level}<small>{levelName(level)}</small>{/if}
      </h2>
      <div class="mechs">
        {#each mechsOf(view, seat) as mech (mech.id)}
          <Key
            label={mechInWords(mech, game)}
            shortcut={String(mech.id)}
            pressed={selected && seat === game.you ? mech.id === selected : undefined}
            onclick={() => onpick(mech)}
          >
            <span>
              <b>{mech.id}</b>
              {mech.hitPoints}<span class="long">
                &nbsp;{t('mechs.roster.hitPoints', { count: mech.hitPoints })}
              </span>
            </span>
            <span class="pips">
              {'●'.repeat(mech.actionPoints)}<i>
                {mech.reaction ? '✓' : '◆'.repeat(mech.reactionPoints ?? 0)}
              </i>
            </span>
            <span class="long detail">{detailOf(mech)}</span>
            {#if mech.reaction}<i class="long detail">
                {t(readinessInWords(mech.reaction, game.status !== 'active'))}
              </i>{/if}
          </Key>
        {/each}
      </div>
    </div>
  {/each}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 10px;
  }

  .turn,
  h2 {
    font: 700 0.75rem/1.5 var(--text);
    letter-spacing: 0.02em;
  }

  .turn {
    position: absolute;
    inset: 0 0 auto;
    color: var(--dim);
    text-align: center;
  }

  .isEnding {
    color: var(--spark);
  }

  h2 {
    max-width: calc(100% - 46px);
    padding: 0 4px;
    color: var(--side);
  }

  small {
    font-weight: 400;
  }

  .side + .side h2 {
    margin-left: auto;
    text-align: right;
  }

  .mechs {
    display: flex;
    gap: 3px;
  }

  b {
    padding: 0 3px;
    border-radius: 3px;
    background: var(--side);
    color: var(--night);
  }

  .pips {
    color: var(--side);
    font-size: 0.6875rem;
    letter-spacing: 1px;
  }

  i {
    color: var(--guard);
    font-style: normal;
  }

  .long {
    display: none;
  }

  @container (min-aspect-ratio: 5 / 4) and (min-width: 560px) and (min-height: 540px) {
    section {
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
    }

    .turn {
      text-align: right;
    }

    .turn,
    h2 {
      font-size: 0.9375rem;
    }

    h2,
    .side + .side h2 {
      max-width: 60%;
      margin: 0;
      text-align: left;
    }

    .mechs {
      display: grid;
      grid-auto-rows: minmax(56px, auto);
      gap: 5px;
    }

    .long {
      display: inline;
    }

    .detail {
      font-weight: 400;
    }

    .pips {
      display: none;
    }
  }
</style>
