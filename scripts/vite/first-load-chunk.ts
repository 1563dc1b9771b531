import type { Plugin, Rolldown } from 'vite';

const ROOTS = /src\/routes\/(\(app\)\/)?\+(page|layout|error)\.svelte$|\.svelte-kit\/generated\/root\.js$/;

/** Whether the editor's first load needs a module: whether static imports lead to it from its page or the layout. */
function isInFirstLoad(id: string, graph: Rolldown.ChunkingContext, seen = new Set<string>()): boolean {
  if (ROOTS.test(id)) return true;
  seen.add(id);
  return (graph.getModuleInfo(id)?.importers ?? []).some(
    (importer) => !seen.has(importer) && isInFirstLoad(importer, graph, seen)
  );
}

/** One chunk compresses far better than the dozens of small ones that the pages would otherwise share. */
export const firstLoadChunk: Plugin = {
  name: 'first-load-chunk',
  outputOptions(options) {
    if (this.environment.name !== 'client') return;
    return {
      ...options,
      codeSplitting: { groups: [{ name: (id, graph) => (isInFirstLoad(id, graph) ? 'first-load' : null) }] }
    };
  }
};
