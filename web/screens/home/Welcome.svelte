<script lang="ts">
  import Page from '../../app/Page.svelte';
  import { IS_DEMO } from '../../app/routing/demo.ts';
  import { FRONT_KIND } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import KindRules from '../../play/KindRules.svelte';
  import LocalGameList from '../device/LocalGameList.svelte';
  import Footer from './Footer.svelte';
  import Scene from './Scene.svelte';
  import StartGame from './StartGame.svelte';
</script>

<Page layout="wide">
  <div class="hero">
    <Scene />
    <div class="stack">
      <h1>{t('home.welcome.hide')} <br />{t('home.welcome.eat')}</h1>
      <p>{t('home.welcome.pitch')}</p>
      <StartGame kind={FRONT_KIND} onDevice={IS_DEMO} />
    </div>
  </div>
  <LocalGameList />
  <section class="card stack">
    <h2>{t('play.howToPlay')}</h2>
    <KindRules kind={FRONT_KIND} />
  </section>
  <Footer />
</Page>

<style>
  .hero {
    display: grid;
    gap: 16px;
  }

  /* A short phone has the whole form in view. */
  @media (max-width: 759px) and (max-height: 680px) {
    .hero > :global(.scene) {
      justify-self: center;
      width: min(100%, 260px);
    }
  }

  @media (min-width: 760px) {
    .hero {
      grid-template-columns: 380px 1fr;
      align-items: center;
      gap: 44px;
      margin: 20px 0;
    }

    .hero .stack {
      order: -1;
    }

    h1 {
      font-size: 2.6rem;
    }

    .card {
      padding: 24px 28px;
    }
  }
</style>
