<script lang="ts">
  import { api } from '../../../app/api.ts';
  import { locale, t } from '../../../language/t.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { pairOf, resultOf } from '../words.ts';
  import type { ToolProps } from './tool.ts';

  const { league, onact, onclose }: ToolProps = $props();
  const choices = $derived(
    league.games
      .filter(({ may }) => may.includes('void') || may.includes('replay'))
      .map((game) => ({ id: game.id, text: `${pairOf(league, game)}: ${resultOf(league, game)}` }))
      .sort((a, b) => a.text.localeCompare(b.text, locale())),
  );
  let gameId = $state('');
  const game = $derived(league.games.find(({ id }) => id === gameId));

  function undo(how: 'void' | 'replay') {
    const request = { params: { id: league.id, gameId }, body: { status: game?.status } };
    onact(api.request(`POST /leagues/{id}/games/{gameId}/${how}`, request));
  }
</script>

<Dialog title={t('leagues.tools.undo.action')} {onclose}>
  <label>
    {t('leagues.tools.whichGame')}
    <select bind:value={gameId}>
      <option value="">{t('leagues.tools.choose')}</option>
      {#each choices as { id, text } (id)}<option value={id}>{text}</option>{/each}
    </select>
  </label>
  <p class="soft">
    {t('leagues.tools.undo.consequence', { knockout: league.format === 'knockout' })}
  </p>
  {#if league.rated && league.you.playing}<p class="soft">{t('leagues.tools.undo.own')}</p>{/if}
  <div class="row wrap">
    {#each ['replay', 'void'] as const as how (how)}
      <Button look="danger" disabled={!game?.may.includes(how)} onclick={() => undo(how)}>
        {t(`leagues.tools.undo.${how}`)}
      </Button>
    {/each}
  </div>
</Dialog>
