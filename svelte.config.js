import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  kit: {
    adapter: adapter(),
    typescript: {
      // The type checker covers the source and the scripts; tests need no annotations.
      config: (config) => {
        config.include = [...config.include.filter((path) => !path.includes('/test')), '../scripts/**/*.ts'];
        // AssemblyScript's own compiler checks the kernel.
        config.exclude.push('../src/lib/search/kernel/**');
      }
    }
  }
};
