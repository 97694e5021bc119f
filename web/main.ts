import { mount } from 'svelte';
import App from './app/App.svelte';
import { keepLoadedFiles, startServiceWorker } from './app/install.ts';
import { gameIdAt } from './app/routing/screens.ts';
import { session } from './app/session/session.svelte.ts';
import { watchForUpgrades } from './app/upgrade.ts';
import { loadWords } from './language/load.ts';
import { startOpening } from './play/opening.ts';
import { guardAgainstDoubleTaps } from './ui/double-tap.ts';

// The page's policy forbids `eval`, which zod would try as soon as a part with a schema loads.
// This is zod's way to be told before it is loaded.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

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
