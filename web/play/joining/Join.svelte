<!-- @component What a link shows to someone without a seat. Nothing changes until they confirm. -->
<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import EnterForm from '../../app/session/EnterForm.svelte';
  import Page from '../../app/Page.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import type { KindEntry } from '../../games/types.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Message from '../../ui/Message.svelte';
  import { termsOf } from '../words/terms.ts';
  import { endingOf } from '../words/ending.ts';
  import HouseRules from '../HouseRules.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';
  import { seatName } from '../words/names.ts';
  import { isChallenged } from '../seats.ts';

  interface Props {
    live: LiveGame;
    game: Game;
    entry: KindEntry;
    title: string;
    invite?: string;
  }

  const { live, game, entry, title, invite }: Props = $props();
  const signInUrl = `/sign-in?next=${location.pathname}${location.hash}`;
  const hasRoom = $derived(
    game.seats.some(({ type }) => type === 'anyone' || (invite && type === 'invite')),
  );

  async function join() {
    const joined = await live.write(({ id }) =>
      api.request('POST /games/{id}/join', { params: { id }, body: { invite } }),
    );
    if (!joined) throw live.writeError;
  }
</script>

<Page title={t('play.join.title')}>
  {#if session.player === undefined && !session.error}
    <Loading />
  {:else if isChallenged(game, session.player)}
    <Lazy
      load={withWords(['gameDialogs'], () => import('../challenge/Challenge.svelte'))}
      props={{ live, game, title }}
    />
  {:else if game.status === 'waiting' && hasRoom}
    <Message title={t('play.join.invites', { name: seatName(game, 0), title })} mood="honking">
      <p>{termsOf(game, entry)}. {session.player ? '' : t('play.join.easy')}</p>
      <HouseRules {game} />
      <EnterForm button={t('play.join.button')} {invite} proceed={join} />
    </Message>
  {:else if game.status === 'cancelled'}
    <Message title={t('play.join.off')} mood="sad">
      <p>{endingOf(game)} {t('play.join.askAgain', { name: seatName(game, 0) })}</p>
      <Button look="primary" href="/">{t('play.startGame')}</Button>
    </Message>
  {:else}
    <Message title={t('play.join.used')}>
      <p>{t('play.join.full')}</p>
      <Button look="primary" href={signInUrl}>{t('play.join.signIn')}</Button>
      <Button href="/">{t('play.startGame')}</Button>
    </Message>
  {/if}
</Page>
