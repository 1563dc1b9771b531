import type { Plugin } from 'vite';

const ROOTS = /src\/routes\/(\(app\)\/)?\+(page|layout|error)\.svelte$|\.svelte-kit\/generated\/root\.js$/;

/**
 * A module goes into one chunk with all that anyone uses of it. These importers get a copy of their own, so that what only
 * they use stays out of the first load. Neither module keeps any state that the copies would have to share.
 */
const COPIED = [
  { source: 'valibot', importers: /src\/lib\/(.*\/)?((training|library)\/|match-record)/ },
  { source: './bindings/select.js', importers: /svelte\/src\/.*\/attributes\.js$/ }
];

/**
 * Puts the editor's page, the layout and what they import in one chunk, which compresses far better than the dozens of
 * small ones that the pages would otherwise share.
 */
export const firstLoadChunk: Plugin = {
  name: 'first-load-chunk',
  applyToEnvironment: ({ name }) => name === 'client',
  apply: 'build',
  resolveId: {
    order: 'pre',
    filter: { id: COPIED.map(({ source }) => new RegExp(`^${source}$`)) },
    async handler(source, importer = '') {
      const isCopied = COPIED.some((copied) => copied.source === source && copied.importers.test(importer));
      const resolved = isCopied && (await this.resolve(source, importer));
      return resolved ? { ...resolved, id: `${resolved.id}?copy` } : null;
    }
  },
  options: (options) => ({
    ...options,
    // Svelte's index names all of its runtime, which would bring into the first load what only a later part uses.
    treeshake: { moduleSideEffects: (id) => !/\/svelte\/src\/(internal\/client|reactivity)\//.test(id) }
  }),
  outputOptions: (options) => ({
    ...options,
    // The chunk lists every lazy panel's style sheet, so those go by their hash alone.
    assetFileNames: ({ names }) =>
      names[0]?.endsWith('.css') ? '_app/immutable/assets/[hash].css' : String(options.assetFileNames),
    codeSplitting: { groups: [{ name: 'first-load', test: ROOTS }] }
  })
};
