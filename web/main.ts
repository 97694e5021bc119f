import { mount } from 'svelte';
import App from './app/App.svelte';
import { keepLoadedFiles, startServiceWorker } from './app/install.ts';
import './app/no-eval.ts';
import { gameIdAt } from './app/routing/load-screen.ts';
import { session } from './app/session/session.svelte.ts';
import { watchForUpgrades } from './app/upgrade.ts';
import { loadWords } from './language/load.ts';
import { startOpening } from './play/opening.ts';
import { guardAgainstDoubleTaps } from './ui/double-tap.ts';

// The page reports a failure, once it is drawn.
loadWords().catch(() => {});
const gameId = gameIdAt(location.pathname);
if (gameId) startOpening(gameId);
else void session.load();
watchForUpgrades();
guardAgainstDoubleTaps();
mount(App, { target: document.body });
// The page works without one, as it must on plain HTTP.
if (import.meta.env.PROD) startServiceWorker().then(keepLoadedFiles, () => {});
