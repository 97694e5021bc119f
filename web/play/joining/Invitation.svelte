<script lang="ts">
  import type { Game } from '../../../shared/api/client/index.ts';
  import { t } from '../../language/t.ts';
  import ShareLink from '../../ui/ShareLink.svelte';
  import HouseRules from '../HouseRules.svelte';

  const { game, url }: { game: Game; url: string } = $props();
  const missing = $derived(game.seats.filter(({ type }) => type === 'invite').length);
</script>

<section class="card">
  <h2>{t('gameDialogs.invitation.send', { count: missing })}</h2>
  <ShareLink
    {url}
    label={t('gameDialogs.invitation.link')}
    text={t('gameDialogs.invitation.shared')}
  />
  <div class="rules"><HouseRules {game} /></div>
</section>

<style>
  section {
    display: grid;
    align-items: center;
    gap: 6px 20px;
    padding: 8px 10px 10px;
  }

  h2 {
    font-size: 0.95rem;
  }

  .rules {
    grid-column: 1 / -1;
  }

  .rules:not(:has(:global(*))) {
    display: none;
  }

  /* A low window needs the room for the board, and the menu has the rules too. */
  @media (max-height: 700px) {
    .rules {
      display: none;
    }
  }

  /* With an offer beneath it, only the link itself leaves the board enough room. */
  @media (max-width: 700px) and (max-height: 700px) {
    section:has(+ :global(.offer)) {
      padding: 0;
      border: 0;
      background: none;
      box-shadow: none;

      h2 {
        display: none;
      }
    }
  }

  @media (min-width: 701px) {
    section {
      grid-template-columns: auto 1fr;
      padding: 10px 16px;
    }
  }
</style>
