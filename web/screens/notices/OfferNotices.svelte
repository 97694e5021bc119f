<!-- @component Offers notices to a player who gets none, and would miss their turn. -->
<script lang="ts">
  import { DAY } from '../../../shared/engine/clocks/time.ts';
  import { api } from '../../app/api.ts';
  import Offer from '../../app/Offer.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { stored } from '../../app/stored.ts';
  import { withWords } from '../../language/load.ts';
  import { t } from '../../language/t.ts';
  import { serverTime } from '../../ui/now.svelte.ts';

  const quietUntil = stored<number>('offer-notices');
  let isUseful = $state(false);

  function keepQuiet(days: number) {
    isUseful = false;
    quietUntil.write(serverTime() + days * DAY);
  }

  async function check() {
    const { receivers } = await api.request('GET /me/receivers', {});
    // A receiver can die, so the question comes up again, though not at every turn.
    if (receivers.some(({ enabled }) => enabled)) keepQuiet(1);
    else isUseful = true;
  }

  $effect(() => {
    if (session.player && serverTime() > (quietUntil.read() ?? 0)) check().catch(() => {});
  });
</script>

{#if isUseful}
  <Offer
    icon="sound"
    text={t('play.offerNotices.text')}
    title={t('play.offerNotices.title')}
    load={withWords(['receivers', 'devices', 'deliveries'], () => import('./QuickNotices.svelte'))}
    ondone={() => keepQuiet(30)}
  />
{/if}
