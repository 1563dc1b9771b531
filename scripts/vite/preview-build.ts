import sirv from 'sirv';
import type { Plugin } from 'vite';

/** SvelteKit previews its output from before the adapter, which lacks the viewer. */
export const previewBuild: Plugin = {
  name: 'preview-build',
  configurePreviewServer: ({ middlewares }) => void middlewares.use(sirv('build', { dev: true }))
};
