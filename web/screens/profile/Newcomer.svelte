<!-- @component What a "challenge me" link shows to a newcomer. Nothing changes until they confirm. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { AnswerOf } from '../../../shared/api/client/index.ts';
  import { message } from '../../../shared/messages/message.ts';
  import { api } from '../../app/api.ts';
  import { draft } from '../../app/draft.svelte.ts';
  import Page from '../../app/Page.svelte';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import NameField from '../../app/session/NameField.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { FRONT_KIND } from '../../games/kinds.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import { isolated, kindTitle } from '../../play/words/names.ts';
  import BotBadge from '../../ui/BotBadge.svelte';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import Message from '../../ui/Message.svelte';
  import PlayerGoose from '../../ui/PlayerGoose.svelte';

  const { card }: { card: AnswerOf<'GET /players/{id}/card'> } = $props();
  const task = new Task();
  const name = draft('name', '');
  const title = $derived(
    t('people.newcomer.title', { name: isolated(card.name), title: kindTitle(FRONT_KIND) }),
  );

  function challenge(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      await session.enter(name.value);
      const opponents = [{ type: 'player', id: card.id } as const];
      const { id } = await api.createGame({ kind: FRONT_KIND, opponents });
      name.clear();
      navigate(`/games/${id}`, { replace: true });
    });
  }

  onMount(() => {
    if (card.friendsOnly) session.signUpCode ??= '';
  });
</script>

<Page {title}>
  <Message {title}>
    {#snippet portrait()}<PlayerGoose player={card} mood="honking" />{/snippet}
    {#if card.bot}<p><BotBadge /></p>{/if}
    <p>{t('home.welcome.pitch')} {t('play.join.easy')}</p>
    {#if card.friendsOnly}<p>{t('people.newcomer.needsCode')}</p>{/if}
    <form class="stack" onsubmit={challenge}>
      <NameField bind:name={name.value} />
      <InlineError text={task.failure} />
      <Button submit look="primary" busy={task.busy}>{t('home.setUp.start')}</Button>
    </form>
    {#if !session.player}
      <p class="soft">
        <Rich message={message('play.join.playedBefore')} href="/sign-in?next=/players/{card.id}" />
      </p>
    {/if}
  </Message>
</Page>
