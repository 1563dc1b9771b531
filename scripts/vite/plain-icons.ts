import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

type Shape = [tag: string, attributes: Record<string, string>];

const markup = ([tag, attributes]: Shape): string =>
  `<${tag}${Object.entries(attributes)
    .map(([name, value]) => (name === 'key' ? '' : ` ${name}="${value}"`))
    .join('')}/>`;

/**
 * Compiles each Lucide icon to fixed markup, which takes no props and is styled by `.lucide`. The library's own component
 * builds its elements at run time, which costs the first load 3 KB.
 */
export const plainIcons: Plugin = {
  name: 'plain-icons',
  apply: 'build',
  load: {
    filter: { id: /@lucide\/svelte\/dist\/icons\/[\w-]+\.svelte$/ },
    handler(id) {
      const data = /__iconData = (.*);/.exec(readFileSync(id, 'utf8'))![1];
      const { node }: { node: Shape[] } = JSON.parse(data);
      return `<svelte:options runes /><svg class="lucide" viewBox="0 0 24 24" aria-hidden="true">${node.map(markup).join('')}</svg>`;
    }
  }
};
