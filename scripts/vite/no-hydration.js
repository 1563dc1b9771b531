/**
 * Every page is mounted afresh, so Svelte never hydrates. With its flags and SvelteKit's made constants, the code for that is dropped.
 * @type {import('vite').Plugin}
 */
export const noHydration = {
  name: 'no-hydration',
  apply: 'build',
  transform: {
    filter: {
      id: /(svelte\/src\/(internal\/client\/dom\/hydration|legacy\/legacy-client)|kit\/src\/runtime\/client\/client)\.js$/
    },
    handler: (code) => ({
      code: code
        .replace('let hydrating = false', 'const hydrating = false')
        .replace('hydrating = value;', '')
        .replace('= options.hydrate', '= false')
        .replaceAll('if (hydrate) {', 'if (false) {'),
      map: null
    })
  }
};
