<!-- @component All that a league needs, on one form. The server judges it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Game } from '../../../shared/api/client/index.ts';
  import type { League } from '../../../shared/api/league.ts';
  import { at } from '../../../shared/engine/core/lists.ts';
  import { FORMATS } from '../../../shared/leagues/league.ts';
  import {
    DEFAULT_LEAGUE_CLOCK,
    leagueClock,
    longestLeagueMs,
  } from '../../../shared/leagues/schedule.ts';
  import { LEAGUE_LIMITS } from '../../../shared/limits.ts';
  import { message } from '../../../shared/messages/message.ts';
  import { api } from '../../app/api.ts';
  import { draft } from '../../app/draft.svelte.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import NameField from '../../app/session/NameField.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { FRONT_KIND } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import { kindTitle } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import ClockFields from '../new/ClockFields.svelte';
  import type { OfferedKind } from '../new/set-ups.ts';
  import SubmitBar from '../new/SubmitBar.svelte';
  import { dateOf, FORMAT_KEYS } from './words.ts';

  const { kinds }: { kinds: OfferedKind[] } = $props();
  const task = new Task();
  const ownName = draft('name', '');
  const form = draft('league', {
    name: '',
    kind: FRONT_KIND as string,
    format: 'round-robin' as League['format'],
    playing: true,
    rated: false,
    seconds: DEFAULT_LEAGUE_CLOCK.secondsPerTurn,
    total: DEFAULT_LEAGUE_CLOCK.secondsPerGame,
    // A kind's offer is its quicker way to play, which suits many games at once.
    optionsByKind: Object.fromEntries(
      untrack(() => kinds).map(({ name, offer }) => [name, offer?.options ?? {}]),
    ) as Record<string, Partial<Game['options']>>,
  });

  const { name, format, playing, rated, seconds, total, optionsByKind } = $derived(form.value);
  const kind = $derived(kinds.find(({ name }) => name === form.value.kind) ?? at(kinds, 0));
  const options = $derived(optionsByKind[kind.name] ?? {});
  const clock = $derived(leagueClock({ secondsPerTurn: seconds, secondsPerGame: total }));
  const obstacle = $derived(
    kind.isSolitary?.(options) ? message('leagues.form.needsTwo') : kind.whyNot?.(options),
  );

  const endFor = (players: number) => dateOf(now.ms + longestLeagueMs(format, players, clock));

  function create(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      await session.enter(ownName.value);
      const body = { name, kind: kind.name, options, format, clock, rated, playing };
      const { id } = await api.request('POST /leagues', { body });
      ownName.clear();
      form.clear();
      navigate(`/leagues/${id}`);
    });
  }
</script>

<form class="stack" onsubmit={create}>
  <div class="columns">
    <section class="card stack">
      <label>
        {t('leagues.form.name')}
        <input
          bind:value={form.value.name}
          required
          autocomplete="off"
          placeholder={t('leagues.form.example')}
        />
      </label>
      {#if session.asksName}<NameField bind:name={ownName.value} />{/if}
      <fieldset class="stack">
        <legend>{t('leagues.form.format')}</legend>
        {#each FORMATS as value (value)}
          <label class="row">
            <input type="radio" {value} bind:group={form.value.format} />
            <span>
              {t(`leagues.formats.${FORMAT_KEYS[value]}.name`)}
              <span class="soft">{t(`leagues.formats.${FORMAT_KEYS[value]}.how`)}</span>
            </span>
          </label>
        {/each}
      </fieldset>
      <label class="row">
        <input type="checkbox" bind:checked={form.value.playing} />
        {t('leagues.form.playing')}
      </label>
      <label class="row">
        <input type="checkbox" bind:checked={form.value.rated} />
        {t('leagues.form.rated')}
      </label>
    </section>
    <section class="tall card stack">
      <label>
        {t('leagues.tools.game')}
        <select bind:value={form.value.kind}>
          {#each kinds as { name } (name)}<option value={name}>{kindTitle(name)}</option>{/each}
        </select>
      </label>
      {#key kind}
        {#if kind.Options}
          <kind.Options
            bind:options={() => options, (chosen) => (optionsByKind[kind.name] = chosen)}
            seats={2}
            isLeague
          />
        {/if}
      {/key}
    </section>
    <section class="card stack">
      <h2>{t('home.setUp.clock')}</h2>
      <ClockFields
        league
        covers={kind.clockCovers?.(options)}
        bind:seconds={form.value.seconds}
        bind:total={form.value.total}
      />
      <p role="status">
        {format === 'knockout'
          ? t('leagues.form.knockoutEnds', { of8: endFor(8), of16: endFor(16), of64: endFor(64) })
          : t('leagues.form.ends', { date: endFor(LEAGUE_LIMITS.players[format].max) })}
      </p>
    </section>
  </div>
  <SubmitBar>
    <InlineError text={obstacle ? t(obstacle) : task.failure} />
    <Button submit look="primary" disabled={!!obstacle} busy={task.busy}>
      {t('leagues.form.create')}
    </Button>
  </SubmitBar>
</form>

<style>
  legend {
    margin-bottom: 8px;
  }
</style>
