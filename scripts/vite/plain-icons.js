const SVG =
  'class="lucide" width="24" height="24" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"';

/** @param {[string, Record<string, string>]} shape */
const markupOf = ([tag, attributes]) =>
  `<${tag} ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')} />`;

/**
 * Turns each of Lucide's icons into plain markup. Its own component builds an icon as the page runs, which brings in all of
 * Svelte's code for spread attributes.
 * @type {import('vite').Plugin}
 */
export const plainIcons = {
  name: 'plain-icons',
  apply: 'build',
  enforce: 'pre',
  transform: {
    order: 'pre',
    filter: { id: /@lucide\/svelte\/dist\/icons\/[\w-]+\.svelte$/ },
    handler(code, id) {
      const [, data] = /__iconData = (\{.*\});/.exec(code) ?? this.error(`${id} holds no icon data.`);
      return {
        code: `<script>import { dressIcon } from '$lib/ui/kit/dress-icon.ts'; const props = $props();</script>
          <svg ${SVG} {@attach dressIcon(props)}>${JSON.parse(data).node.map(markupOf).join('')}</svg>`,
        map: { mappings: '' }
      };
    }
  }
};
