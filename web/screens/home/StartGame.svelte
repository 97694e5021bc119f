<!-- @component The ways to start a game of one kind. A newcomer is asked for a name first. -->
<script lang="ts">
  import type { Opponent } from '../../../shared/api/routes/games.ts';
  import { draft } from '../../app/draft.svelte.ts';
  import { IS_DEMO } from '../../app/routing/demo.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import NameField from '../../app/session/NameField.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { kindNamed } from '../../games/kinds.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import { startGame } from '../../local/start.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import Levels from './Levels.svelte';

  const { kind, onDevice = false }: { kind: string; onDevice?: boolean } = $props();
  const task = new Task();
  const name = draft('name', '');
  const offer = $derived(kindNamed(kind)?.offer);
  const takesOffer = draft('offer', false);
  let form: HTMLFormElement;
  let choosesLevel = $state(false);

  function start(opponent: Opponent) {
    choosesLevel = false;
    if (!form.reportValidity()) return;
    void task.run(async () => {
      const options = takesOffer.value ? offer?.options : undefined;
      const request = { kind, options, opponents: [opponent] };
      const id = await startGame(request, { name: name.value, onDevice });
      name.clear();
      takesOffer.clear();
      navigate(`/games/${id}`);
    });
  }

  function playComputer(event: SubmitEvent) {
    event.preventDefault();
    choosesLevel = true;
  }
</script>

<form class="stack" bind:this={form} onsubmit={playComputer}>
  {#if session.asksName && !onDevice}<NameField bind:name={name.value} />{/if}
  <InlineError text={task.failure} />
  <div class="ways row wrap fill">
    <Button submit look="primary" icon="computer" busy={task.busy}>
      {t('home.start.computer')}
    </Button>
    {#if onDevice}
      <Button icon="phone" busy={task.busy} onclick={() => start({ type: 'me' })}>
        {t('home.start.passAndPlay')}
      </Button>
    {:else}
      <Button icon="letter" busy={task.busy} onclick={() => start({ type: 'invite' })}>
        {t('home.start.invite')}
      </Button>
    {/if}
  </div>
  {#if offer}
    <label class="row">
      <input type="checkbox" bind:checked={takesOffer.value} />
      <span><Rich message={{ key: offer.label }} /></span>
    </label>
  {/if}
  {#if !onDevice}
    <div class="others row wrap fill">
      <Button small look="quiet" busy={task.busy} onclick={() => start({ type: 'me' })}>
        {t('home.start.passAndPlay')}
      </Button>
      <Button small look="quiet" href="/lobby">{t('home.lobby.title')}</Button>
      <Button small look="quiet" href="/new">{t('home.moreGames.title')}</Button>
    </div>
  {:else if IS_DEMO}
    <Button href="/new">{t('home.moreGames.title')}</Button>
  {/if}
</form>

{#if choosesLevel}
  <Levels
    {kind}
    onchoose={(level) => start({ type: 'bot', level })}
    onclose={() => (choosesLevel = false)}
  />
{/if}

<style>
  .ways {
    gap: 10px;
  }

  label {
    font-size: 0.875rem;
    font-weight: 400;
    line-height: 1.25;
  }

  .others {
    gap: 0;
  }

  .others > :global(.button.small) {
    padding: 0 4px;
    color: var(--link);
  }
</style>
