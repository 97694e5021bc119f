<!-- @component How others see the player: their goose, their listing and the bot badge. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { BodyOf } from '../../../shared/api/routes/index.ts';
  import type { Me } from '../../../shared/api/routes/players.ts';
  import { api } from '../../app/api.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import PlayerGoose from '../../ui/PlayerGoose.svelte';
  import GoosePicker from './GoosePicker.svelte';

  const SWITCHES = ['listed', 'bot'] as const;

  const task = new Task();
  let me = $state.raw<Me>();
  let isPicking = $state(false);

  const load = () => task.run(async () => (me = await api.me()));

  async function save(body: BodyOf<'PATCH /me'>) {
    me = await api.request('PATCH /me', { body });
    if (session.player?.id === me.id) session.player = me;
  }

  async function flip(name: (typeof SWITCHES)[number], box: HTMLInputElement) {
    await task.run(() => save({ [name]: box.checked }));
    // The box shows what the server has, also after a refusal.
    box.checked = me?.[name] ?? false;
  }

  onMount(() => void load());
</script>

{#if me}
  <div class="row">
    <span class="goose"><PlayerGoose player={me} /></span>
    <div class="grow row wrap fill">
      <Button small onclick={() => (isPicking = true)}>{t('people.goose.change')}</Button>
      <Button small href="/players/{me.id}">{t('people.account.profile')}</Button>
    </div>
  </div>
  {#each SWITCHES as name (name)}
    <label class="row">
      <input
        type="checkbox"
        checked={me[name]}
        onchange={({ currentTarget }) => flip(name, currentTarget)}
      />
      <span>
        {t(`people.account.${name}.label`)}
        <span class="soft">{t(`people.account.${name}.meaning`)}</span>
      </span>
    </label>
  {/each}
  {#if isPicking}
    <GoosePicker {me} onsave={(goose) => save({ goose })} onclose={() => (isPicking = false)} />
  {/if}
{/if}
<InlineError text={task.failure}>
  {#if !me}<Button small onclick={load}>{t('shell.tryAgain')}</Button>{/if}
</InlineError>

<style>
  .goose {
    flex: none;
    width: 72px;
  }
</style>
