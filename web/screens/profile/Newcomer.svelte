<!-- @component What a "challenge me" link shows to a newcomer. Nothing changes until they confirm. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { AnswerOf } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import { draft } from '../../app/draft.svelte.ts';
  import Page from '../../app/Page.svelte';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import EnterForm from '../../app/session/EnterForm.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { FRONT_KIND } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import { isolated, kindTitle } from '../../play/words/names.ts';
  import BotBadge from '../../ui/BotBadge.svelte';
  import Message from '../../ui/Message.svelte';
  import PlayerGoose from '../../ui/PlayerGoose.svelte';

  const { card }: { card: AnswerOf<'GET /players/{id}/card'> } = $props();
  const name = draft('name', '');
  const title = $derived(
    t('people.newcomer.title', { name: isolated(card.name), title: kindTitle(FRONT_KIND) }),
  );

  async function challenge() {
    const opponents = [{ type: 'player', id: card.id } as const];
    const { id } = await api.createGame({ kind: FRONT_KIND, opponents });
    name.clear();
    navigate(`/games/${id}`, { replace: true });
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
    <EnterForm button={t('home.setUp.start')} bind:name={name.value} proceed={challenge} />
  </Message>
</Page>
