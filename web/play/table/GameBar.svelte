<script lang="ts">
  import { isOver, type Game } from '../../../shared/api/client/index.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import GameTools from '../advice/GameTools.svelte';
  import type { KindEntry, KindPage, TableModel } from '../../games/types.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { now } from '../../ui/now.svelte.ts';
  import ChatButton from '../chat/ChatButton.svelte';
  import { timeOf } from '../clocks.ts';
  import KindRules from '../KindRules.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';
  import { levelName, levelOf, opponentsOf, titleOf } from '../words/names.ts';
  import Resign from '../actions/Resign.svelte';
  import { hasCompany, isOut } from '../seats.ts';

  interface Props {
    live: LiveGame;
    game: Game;
    entry: KindEntry;
    kind: KindPage;
    table?: TableModel;
  }

  const { live, game, entry, kind, table }: Props = $props();
  const title = $derived(titleOf(game, entry));
  const isSeated = $derived(game.you !== null);
  const level = $derived(levelOf(game));
  const facts = $derived([
    !isSeated && t('play.bar.watching'),
    level && levelName(level),
    timeOf(game, now.ms),
    title,
  ]);
  let showsRules = $state(false);
  let showsMenu = $state(false);
</script>

<div class="grow">
  <p class="two-lines"><b>{opponentsOf(game, { withLevel: false })}</b></p>
  <p class="soft">
    {#each facts.filter(Boolean) as fact, at (at)}
      <span><i>{at > 0 ? ' · ' : ''}</i><bdi>{fact}</bdi></span>
    {/each}
  </p>
</div>
<div class="tools row">
  {#if table && isSeated && game.status === 'active' && !isOut(game)}
    {#key table}<GameTools {table} {kind} />{/key}
  {/if}
  {#if isSeated && hasCompany(game)}<ChatButton {game} unreadLines={live.unreadChat} />{/if}
  <Button
    look="quiet"
    icon="help"
    label={t('play.bar.rules')}
    onclick={() => (showsRules = true)}
  />
  <!-- Between seats there is no table, and nobody to resign for. -->
  {#if table && isSeated && !isOut(game) && !isOver(game)}
    {#key table}<Resign {live} {game} />{/key}
  {/if}
  <Button look="quiet" icon="menu" label={t('play.bar.menu')} onclick={() => (showsMenu = true)} />
</div>

{#if showsMenu}
  <Lazy
    load={withWords(['gameDialogs'], () => import('../menu/GameMenu.svelte'))}
    props={{ live, game, title, onclose: () => (showsMenu = false) }}
  />
{/if}

{#if showsRules}
  <Dialog title={t('play.howToPlay')} onclose={() => (showsRules = false)}>
    <KindRules kind={game.kind} options={game.options} />
  </Dialog>
{/if}

<style>
  .tools {
    gap: 0;
  }

  .grow {
    padding-left: 4px;
    line-height: 1.15;
  }

  /* Facts wrap whole. The dot before one that begins a line is clipped. */
  .soft {
    display: flex;
    flex-wrap: wrap;
    margin-left: -12px;
    clip-path: inset(0 0 0 12px);
    font-size: 0.8125rem;
  }

  span {
    position: relative;
    padding-left: 12px;
  }

  i {
    position: absolute;
    left: 4px;
    font-style: normal;
  }

  @media (max-width: 400px) {
    .two-lines:not(:lang(en)) {
      font-size: 0.875rem;
    }

    /* A name and two lines of facts fit in the bar. */
    .soft {
      font-size: 0.75rem;
      line-height: 1.1;
    }

    .tools > :global(.button.bare) {
      width: 34px;
    }

    .tools > :global(.button.small) {
      padding: 0 4px;
    }
  }

  /* Whole facts only. One that does not fit wraps out of sight, and takes its dot along. */
  @media (max-width: 340px) {
    .two-lines {
      -webkit-line-clamp: 1;
      line-clamp: 1;
    }

    .soft {
      height: 1.1em;
      overflow: hidden;
    }

    span {
      min-width: 0;
    }

    bdi {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
</style>
