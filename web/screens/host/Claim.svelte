<!-- @component What a host's link opens. Nothing changes until a person confirms. -->
<script lang="ts">
  import { isCutShort } from '../../../shared/api/links.ts';
  import { message } from '../../../shared/messages/message.ts';
  import { api } from '../../app/api.ts';
  import { linkCutShort } from '../../app/explain-error.ts';
  import Page from '../../app/Page.svelte';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import NameField from '../../app/session/NameField.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import { isolated } from '../../play/words/names.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import Message from '../../ui/Message.svelte';

  const link = location.hash;
  const task = new Task();
  let name = $state('');

  function claim(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      if (isCutShort(link)) throw linkCutShort();
      await session.enter(name, link);
      session.player = await api.request('POST /host/claim', { body: { link } });
      navigate('/host', { replace: true });
    });
  }
</script>

<Page title={t('hosting.claim.title')}>
  <Message title={t('hosting.claim.title')} mood="crowned">
    <p>{t('hosting.claim.meaning')}</p>
    <form class="stack" onsubmit={claim}>
      {#if session.asksName}
        <NameField bind:name />
      {:else if session.player}
        <p>
          <Rich message={message('hosting.claim.as', { name: isolated(session.player.name) })} />
        </p>
      {/if}
      <InlineError text={task.failure} />
      <Button submit look="primary" busy={task.busy}>{t('hosting.claim.button')}</Button>
    </form>
    {#if !session.player}
      <p class="soft">
        <Rich message={message('play.join.playedBefore')} href="/sign-in?next=/host{link}" />
      </p>
    {/if}
  </Message>
</Page>
