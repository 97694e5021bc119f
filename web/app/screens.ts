import type { Component } from 'svelte';

/** `id` is what the path's one group matched, if it has one. */
type Screen = Component<{ id: string }> | Component<Record<string, never>>;

/** Every screen. A path has no dot in it: that is how servers tell it from a file. */
const screens: [RegExp, () => Promise<{ default: Screen }>][] = [
  [/^\/$/, () => import('../screens/home/Home.svelte')],
  [/^\/games\/([\w-]+)$/, () => import('../game/GameScreen.svelte')],
  [/^\/rules\/([\w-]+)$/, () => import('../screens/Rules.svelte')],
  [/^\/sign-in$/, () => import('../screens/SignIn.svelte')],
  [/^\/account$/, () => import('../screens/account/Account.svelte')],
  [/^\/tokens$/, () => import('../screens/tokens/Tokens.svelte')],
];

export function screenAt(path: string) {
  for (const [pattern, load] of screens) {
    const match = pattern.exec(path.replace(/(.)\/$/, '$1'));
    if (match) {
      return {
        id: match[1] ?? '',
        load: load as () => Promise<{ default: Component<{ id: string }> }>,
      };
    }
  }
  return null;
}
