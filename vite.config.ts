import { sveltekit } from '@sveltejs/kit/vite';
import { svelteTesting } from '@testing-library/svelte/vite';
import { defineConfig } from 'vitest/config';
import { firstLoadChunk } from './scripts/vite/first-load-chunk.ts';
import { noHydration } from './scripts/vite/no-hydration.js';
import { OLDEST_BROWSERS } from './scripts/vite/oldest-browsers.js';
import { plainIcons } from './scripts/vite/plain-icons.js';
import { previewBuild } from './scripts/vite/preview-build.ts';

export default defineConfig({
  plugins: [plainIcons, sveltekit(), firstLoadChunk, noHydration, previewBuild],
  ssr: { noExternal: ['gifenc'] },
  build: {
    target: OLDEST_BROWSERS,
    // Listing every lazy panel's scripts for preloading would cost the first load more than the service worker leaves to gain.
    modulePreload: { resolveDependencies: () => [] }
  },
  worker: { format: 'es' },
  // The dev server reloads the page when it first meets a package, so none is left for a lazy panel to reveal.
  optimizeDeps: {
    exclude: ['@lucide/svelte'],
    include: ['comlink', 'encoding-japanese', 'gifenc', 'idb', 'lz-string', 'mediabunny', 'uqr', 'valibot']
  },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
    pool: 'threads',
    // Files share their modules, which are then loaded and warmed up once.
    isolate: false,
    unstubGlobals: true,
    projects: [
      {
        extends: true,
        test: {
          name: 'logic',
          include: ['tests/logic/**/*.test.ts'],
          setupFiles: ['tests/support/setup/seed.ts', 'tests/support/setup/plain-exports.ts']
        }
      },
      {
        extends: true,
        resolve: { conditions: ['browser'] },
        test: {
          name: 'state',
          include: ['tests/state/**/*.test.ts'],
          environment: './tests/support/setup/runes-environment.ts',
          setupFiles: ['tests/support/setup/seed.ts', 'tests/support/setup/fake-clock.ts']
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
