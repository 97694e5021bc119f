<script lang="ts">
  import { DAY, HOUR } from '../../../../shared/engine/clocks/time.ts';
  import { api } from '../../../app/api.ts';
  import { locale, t } from '../../../language/t.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { turnLength } from '../../../ui/time.ts';
  import { pairOf } from '../words.ts';
  import type { ToolProps } from './tool.ts';

  const AMOUNTS = [HOUR, 4 * HOUR, DAY, 3 * DAY, 7 * DAY].map((ms) => ms / 1000);

  const { league, onact, onclose }: ToolProps = $props();
  const choices = $derived(
    league.games
      .filter(({ may }) => may.includes('extend'))
      .map((game) => ({ id: game.id, text: pairOf(league, game) }))
      .sort((a, b) => a.text.localeCompare(b.text, locale())),
  );
  let gameId = $state('');
  let seconds = $state(DAY / 1000);

  function give() {
    const body = { seconds, gameId: gameId || undefined, endsBy: league.endsBy ?? undefined };
    onact(api.request('POST /leagues/{id}/extend', { params: { id: league.id }, body }));
  }
</script>

<Dialog title={t('leagues.tools.time.action')} {onclose}>
  <label>
    {t('leagues.tools.whichGame')}
    <select bind:value={gameId}>
      <option value="">{t('leagues.tools.time.all')}</option>
      {#each choices as { id, text } (id)}<option value={id}>{text}</option>{/each}
    </select>
  </label>
  <label>
    {t('leagues.tools.time.amount')}
    <select bind:value={seconds}>
      {#each AMOUNTS as value (value)}<option {value}>{turnLength(value)}</option>{/each}
    </select>
  </label>
  <p class="soft">{t('leagues.tools.time.consequence')}</p>
  <Button look="primary" onclick={give}>{t('leagues.tools.time.action')}</Button>
</Dialog>
