import { sveltekit } from '@sveltejs/kit/vite';
import { svelteTesting } from '@testing-library/svelte/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [sveltekit()],
  ssr: { noExternal: ['gifenc'] },
  worker: { format: 'es' },
  test: {
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'logic', include: ['tests/logic/**/*.test.ts'], setupFiles: 'tests/support/seed.ts' }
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
