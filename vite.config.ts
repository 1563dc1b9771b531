import { sveltekit } from '@sveltejs/kit/vite';
import { svelteTesting } from '@testing-library/svelte/vite';
import type { Plugin, Rolldown } from 'vite';
import { defineConfig } from 'vitest/config';

/** Whether the editor's first load needs a module: whether static imports lead to it from its page or the layout. */
function isInFirstLoad(id: string, graph: Rolldown.ChunkingContext, seen = new Set<string>()): boolean {
  if (/src\/routes\/\+(page|layout)\.svelte$/.test(id)) return true;
  seen.add(id);
  return (graph.getModuleInfo(id)?.importers ?? []).some(
    (importer) => !seen.has(importer) && isInFirstLoad(importer, graph, seen)
  );
}

/** One chunk compresses far better than the dozens of small ones that the pages would otherwise share. */
const firstLoadChunk: Plugin = {
  name: 'first-load-chunk',
  outputOptions(options) {
    if (this.environment.name !== 'client') return;
    return {
      ...options,
      codeSplitting: { groups: [{ name: (id, graph) => (isInFirstLoad(id, graph) ? 'first-load' : null) }] }
    };
  }
};

export default defineConfig({
  plugins: [sveltekit(), firstLoadChunk],
  ssr: { noExternal: ['gifenc'] },
  worker: { format: 'es' },
  // The dev server reloads the page when it first meets a package, so none is left for a lazy panel to reveal.
  optimizeDeps: {
    exclude: ['@lucide/svelte'],
    include: ['comlink', 'gifenc', 'idb', 'lz-string', 'uqr', 'valibot']
  },
  test: {
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'logic', include: ['tests/logic/**/*.test.ts'], setupFiles: 'tests/support/seed.ts' }
      },
      {
        extends: true,
        resolve: { conditions: ['browser'] },
        test: {
          name: 'state',
          include: ['tests/state/**/*.test.ts'],
          environment: './tests/support/runes-environment.ts',
          setupFiles: ['tests/support/seed.ts', 'tests/support/fake-clock.ts']
        }
      },
      {
        extends: true,
        plugins: [svelteTesting()],
        test: {
          name: 'components',
          include: ['tests/components/**/*.test.ts'],
          environment: 'happy-dom',
          setupFiles: '@testing-library/jest-dom/vitest'
        }
      }
    ]
  }
});
