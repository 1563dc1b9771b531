import type { Plugin, Rolldown } from 'vite';

const EVERY_PAGE =
  /src\/routes\/\+(layout|error)\.svelte$|generated\/client-optimized\/app\.js$|kit\/src\/runtime\/client\/entry\.js$/;
const EDITOR = /src\/routes\/\(app\)\/\+(page|layout)\.svelte$/;
const VIEWER = /src\/routes\/view\/\+page\.svelte$/;

/** Whether static imports lead to a module from one of `roots`. */
function isNeededBy(
  roots: RegExp,
  id: string,
  graph: Rolldown.ChunkingContext,
  seen = new Set<string>()
): boolean {
  if (roots.test(id)) return true;
  seen.add(id);
  return (graph.getModuleInfo(id)?.importers ?? []).some(
    (importer) => !seen.has(importer) && isNeededBy(roots, importer, graph, seen)
  );
}

function isShared(id: string, graph: Rolldown.ChunkingContext): boolean {
  if (graph.getModuleInfo(id)?.isEntry) return false;
  return isNeededBy(EVERY_PAGE, id, graph) || (isNeededBy(EDITOR, id, graph) && isNeededBy(VIEWER, id, graph));
}

/**
 * One chunk for what the editor and the viewer both start with, and one for the rest of the editor's start. They compress
 * far better than the dozens of small ones that the pages would otherwise share.
 */
export const firstLoadChunk: Plugin = {
  name: 'first-load-chunk',
  outputOptions(options) {
    if (this.environment.name !== 'client') return;
    const groups: Rolldown.CodeSplittingGroup[] = [
      { name: (id, graph) => (isShared(id, graph) ? 'shared' : null), priority: 1 },
      { name: (id, graph) => (isNeededBy(EDITOR, id, graph) ? 'editor' : null) }
    ];
    return { ...options, codeSplitting: { groups } };
  }
};
