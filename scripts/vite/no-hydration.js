/**
 * Every page is mounted afresh, so Svelte never hydrates. With its flag made a constant, the code for that is dropped.
 * @type {import('vite').Plugin}
 */
export const noHydration = {
  name: 'no-hydration',
  apply: 'build',
  transform: {
    filter: { id: /svelte\/src\/internal\/client\/dom\/hydration\.js$/ },
    handler: (code) => ({
      code: code
        .replace('let hydrating = false', 'const hydrating = false')
        .replace('hydrating = value;', ''),
      map: null
    })
  }
};
