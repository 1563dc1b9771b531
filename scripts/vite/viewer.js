import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { noHydration } from './no-hydration.js';
import { OLDEST_BROWSERS } from './oldest-browsers.js';
import { plainIcons } from './plain-icons.js';

export const VIEWER = '_app/immutable/viewer';

/** Bundles the viewer by itself, so that it carries only what it uses, and links it from the built site's `/view/`. */
export async function addViewer() {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    base: './',
    plugins: [plainIcons, svelte({ configFile: false, compilerOptions: { runes: true } }), noHydration],
    resolve: { alias: { $lib: resolve('src/lib') } },
    build: {
      target: OLDEST_BROWSERS,
      outDir: `build/${VIEWER}`,
      assetsDir: '',
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        input: 'src/viewer.ts',
        // Svelte's index names all of its runtime, which would bring into the first load what only a later part uses.
        treeshake: { moduleSideEffects: (id) => !/\/svelte\/src\/(internal\/client|reactivity)\//.test(id) },
        output: { codeSplitting: { groups: [{ name: 'first-load', tags: ['$initial'] }] } }
      }
    }
  });
  const files = readdirSync(`build/${VIEWER}`);
  const path = (/** @type {string} */ start) =>
    `../${VIEWER}/${files.find((name) => name.startsWith(start))}`;
  const tags = `<link rel="stylesheet" href="${path('style-')}"><script type="module" src="${path('viewer-')}"></script>`;
  const page = 'build/view/index.html';
  writeFileSync(page, readFileSync(page, 'utf8').replace('</head>', `${tags}</head>`));
}
