import type { Plugin } from 'vite';

/** Svelte's switches for server-rendered HTML and for renderers other than the DOM's. */
const UNUSED = {
  'dom/hydration.js': ['hydrating', 'hydrating_data'],
  'custom-renderer/state.js': ['current_renderer'],
};

/** The one module that the page needs for what it does on being imported. */
const HAS_EFFECT = /\/init-operations\.js$/;

/**
 * Leaves out of Svelte's runtime what the page cannot reach and the bundler cannot prove dead.
 * The switches become constants, and a module goes only into the chunks that call it.
 */
export const leanSvelte: Plugin = {
  name: 'lean-svelte',
  apply: 'build',
  transform: {
    filter: { id: /\/node_modules\/svelte\/src\// },
    handler(code, id) {
      const switches = Object.entries(UNUSED).find(([file]) => id.endsWith(file))?.[1] ?? [];
      return { code: switches.reduce(madeConstant, code), moduleSideEffects: HAS_EFFECT.test(id) };
    },
  },
};

function madeConstant(code: string, name: string): string {
  const declaration = `export let ${name} =`;
  if (!code.includes(declaration)) throw new Error(`Svelte no longer has the switch ${name}.`);
  return code
    .replace(declaration, `export const ${name} =`)
    .replaceAll(new RegExp(`^\\s+${name} = \\w+;$`, 'gm'), '');
}
