<!-- @component What a league's players agree to: its format, its clock and its game's rules. -->
<script lang="ts">
  import type { Game, League } from '../../../shared/api/client/index.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { kindNamed } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import HouseRules from '../../play/HouseRules.svelte';
  import { isolated } from '../../play/words/names.ts';
  import { turnLength } from '../../ui/time.ts';
  import Section from '../account/Section.svelte';
  import type { LiveLeague } from './live-league.svelte.ts';
  import Rename from './Rename.svelte';
  import { FORMAT_KEYS } from './words.ts';

  const { live, league }: { live: LiveLeague; league: League } = $props();
  const { player } = $derived(session);
  const { organiser, clock, format } = $derived(league);
  const game = $derived(league as Pick<Game, 'kind' | 'options'>);
</script>

<Section title={t('leagues.terms.title')} icon="help">
  <p>{t(`leagues.formats.${FORMAT_KEYS[format]}.how`)}</p>
  <p>
    {t('leagues.terms.clock', {
      covers: kindNamed(game.kind)?.clockCovers?.(game.options) ?? 'turn',
      turn: turnLength(clock.secondsPerTurn),
      game: turnLength(clock.secondsPerGame ?? clock.secondsPerTurn),
    })}
  </p>
  <HouseRules {game} />
  <p>{t('leagues.terms.watching')}</p>
  <p class="soft">
    {t('leagues.terms.organiser', {
      name: organiser.deleted ? t('play.names.deleted') : isolated(organiser.name),
    })}
  </p>
  <p class="row wrap">
    <a href="/rules/{league.kind}">{t('play.howToPlay')}</a>
    {#if league.previousSeasonId}
      <a href="/leagues/{league.previousSeasonId}">{t('leagues.terms.lastSeason')}</a>
    {/if}
  </p>
  {#if (league.you.organiser || player?.host) && !player?.suspended}<Rename {live} {league} />{/if}
</Section>

<style>
  .row {
    gap: 8px 20px;
  }
</style>
