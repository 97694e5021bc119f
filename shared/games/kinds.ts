import type { Rules } from '../engine/core/rules.ts';

/** Every kind of game. Each is loaded on first use, so one game costs the others no start-up. */
const loaders = {
  lawns: async () => (await import('./lawns/index.ts')).lawns,
  evolution: async () => (await import('./evolution/index.ts')).evolution,
  mechs: async () => (await import('./mechs/index.ts')).mechs,
  snakes: async () => (await import('./snakes/index.ts')).snakes,
  shapes: async () => (await import('./shapes/index.ts')).shapes,
};

export type Kind = keyof typeof loaders;

export type RulesOf<K extends Kind> = Awaited<ReturnType<(typeof loaders)[K]>>;

export const DEFAULT_KIND = 'lawns' satisfies Kind;

export const kinds = Object.keys(loaders) as Kind[];

export const isKind = (name: string): name is Kind => Object.hasOwn(loaders, name);

export function loadRules(kind: string): Promise<Rules> {
  if (!isKind(kind)) throw new Error(`This version does not know the game ${kind}.`);
  return loaders[kind]();
}

export async function houseRuleNames(ofKinds: readonly string[]): Promise<string[]> {
  const all = await Promise.all(ofKinds.map(loadRules));
  return [...new Set(all.flatMap(({ houseRules }) => houseRules?.names ?? []))];
}
