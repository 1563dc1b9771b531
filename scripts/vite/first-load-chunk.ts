import type { Plugin } from 'vite';

const ROOTS = /src\/routes\/(\(app\)\/)?\+(page|layout|error)\.svelte$|\.svelte-kit\/generated\/root\.js$/;

/**
 * Puts the editor's page, the layout and what they import in one chunk, which compresses far better than the dozens of
 * small ones that the pages would otherwise share.
 */
export const firstLoadChunk: Plugin = {
  name: 'first-load-chunk',
  applyToEnvironment: ({ name }) => name === 'client',
  options: (options) => ({
    ...options,
    // Svelte's index names all of its runtime, which would bring into the first load what only a later part uses.
    treeshake: { moduleSideEffects: (id) => !/\/svelte\/src\/(internal\/client|reactivity)\//.test(id) }
  }),
  outputOptions: (options) => ({
    ...options,
    codeSplitting: { groups: [{ name: 'first-load', test: ROOTS }] }
  })
};
