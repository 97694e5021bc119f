<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';
  import { isPassedAround, seatName } from '../words/names.ts';

  type WayOut = 'resign' | 'cancel' | 'leave';

  const { live, game }: { live: LiveGame; game: Game } = $props();
  const way = $derived(
    game.status === 'active' ? 'resign' : game.yourSeats.includes(0) ? 'cancel' : 'leave',
  );
  /** Confirming does what was asked, even if the game has begun since. */
  let asked = $state<WayOut>();
  const leaver = $derived(isPassedAround(game) && game.you !== null && seatName(game, game.you));

  async function wayOut(chosen: WayOut) {
    const isDone = await live.write((transport, options) =>
      chosen === 'resign' ? transport.resign(options) : api.cancel(transport.id, options),
    );
    if (isDone && chosen === 'leave') navigate('/');
  }
</script>

<Button
  look="quiet"
  icon="flag"
  label={t(`play.waysOut.${way}.action`)}
  onclick={() => (asked = way)}
/>

{#if asked}
  {const name = $derived(asked === 'resign' && leaver)}
  <Confirm
    question={name ? t('play.waysOut.oneSeat.ask', { name }) : t(`play.waysOut.${asked}.question`)}
    consequence={name
      ? t('play.waysOut.oneSeat.warning', { name })
      : t(`play.waysOut.${asked}.consequence`)}
    yes={t(`play.waysOut.${asked}.action`)}
    no={t('play.waysOut.stay')}
    busy={live.busy}
    onyes={() => asked && wayOut(asked)}
    onclose={() => (asked = undefined)}
  />
{/if}
