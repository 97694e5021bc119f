import { mount } from 'svelte';
import App from './app/App.svelte';
import { session } from './app/session.svelte.ts';
import { watchForUpgrades } from './app/upgrade.ts';

void session.load();
watchForUpgrades();
mount(App, { target: document.body });
