<script lang="ts">
  import { untrack } from 'svelte';
  import type { Me } from '../../../shared/api/routes/players.ts';
  import { GOOSE_ACCESSORIES, GOOSE_PLUMAGES, type Goose } from '../../../shared/goose.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import PictureChoice from '../../ui/PictureChoice.svelte';
  import PlayerGoose from '../../ui/PlayerGoose.svelte';

  interface Props {
    me: Me;
    onsave: (goose: Goose) => Promise<void>;
    onclose: () => void;
  }

  const { me, onsave, onclose }: Props = $props();
  const task = new Task();
  let chosen = $state.raw(untrack(() => me.goose));

  function save(event: SubmitEvent) {
    event.preventDefault();
    void task.run(() => onsave(chosen).then(onclose));
  }
</script>

{#snippet choice(part: keyof Goose, goose: Goose, name: string)}
  <PictureChoice
    group={part}
    label={name}
    checked={goose[part] === chosen[part]}
    onchange={() => (chosen = goose)}
  >
    <PlayerGoose player={{ id: me.id, goose }} />
  </PictureChoice>
{/snippet}

<Dialog title={t('people.goose.title')} {onclose}>
  <form class="stack" onsubmit={save}>
    <div class="preview"><PlayerGoose player={{ id: me.id, goose: chosen }} /></div>
    <fieldset>
      <legend>{t('people.goose.plumage')}</legend>
      {#each GOOSE_PLUMAGES as plumage (plumage)}
        {@render choice('plumage', { ...chosen, plumage }, t(`shell.plumages.${plumage}`))}
      {/each}
    </fieldset>
    <fieldset>
      <legend>{t('people.goose.accessory')}</legend>
      {#each GOOSE_ACCESSORIES as accessory (accessory)}
        {const name = $derived(t(`people.goose.accessories.${accessory}`))}
        {@render choice('accessory', { ...chosen, accessory }, name)}
      {/each}
    </fieldset>
    <InlineError text={task.failure} />
    <Button submit look="primary" busy={task.busy}>{t('shell.save')}</Button>
  </form>
</Dialog>

<style>
  .preview {
    width: 120px;
    margin: auto;
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 4px;
  }
</style>
