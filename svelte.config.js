import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import adapter from '@sveltejs/adapter-static';
import { VIEWER, addViewer } from './scripts/vite/viewer.js';

const WORKERS = '_app/immutable/workers';

/**
 * The static adapter, which then adds the viewer, and tells the service worker about it and the web workers.
 * @returns {import('@sveltejs/kit').Adapter}
 */
function offlineAdapter() {
  const { adapt, ...rest } = adapter();
  return {
    ...rest,
    async adapt(builder) {
      await adapt(builder);
      await addViewer();
      const paths = [WORKERS, VIEWER].flatMap((folder) =>
        readdirSync(`build/${folder}`).map((name) => `${folder}/${name}`)
      );
      const script = 'build/service-worker.js';
      writeFileSync(script, readFileSync(script, 'utf8').replace('__UNLISTED__', paths.join(' ')));
    }
  };
}

/**
 * A built page states its policy after the scripts in app.html. The dev server sends it as a header, which covers them too.
 * @returns {`sha256-${string}`[]}
 */
function devScriptHashes() {
  if (process.env.NODE_ENV !== 'development') return [];
  return [...readFileSync('src/app.html', 'utf8').matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script]) => /** @type {const} */ (`sha256-${createHash('sha256').update(script).digest('base64')}`)
  );
}

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    // One component in legacy mode would bring that mode's runtime into every page.
    runes: true,
    // SvelteKit's generated root is not ours to mend.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit')
  },
  kit: {
    adapter: offlineAdapter(),
    // Many hosts do not serve dotfiles or their error page as files, and one missing file would stop the rest from being stored.
    serviceWorker: { register: false, files: (name) => !/^(\.|404)/.test(name) },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', 'wasm-unsafe-eval', ...devScriptHashes()],
        // Svelte writes style attributes.
        'style-src': ['self', 'unsafe-inline'],
        'img-src': ['self', 'data:', 'blob:'],
        'media-src': ['blob:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['none']
      }
    },
    typescript: {
      // The type checker covers the source and the scripts; tests need no annotations.
      config: (config) => {
        config.include = [...config.include.filter((path) => !path.includes('/test')), '../scripts/**/*.ts'];
        // AssemblyScript's own compiler checks the kernel.
        config.exclude.push('../src/lib/search/kernel/assembly/**');
      }
    }
  }
};
