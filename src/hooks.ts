import type { Reroute } from '@sveltejs/kit';

/** Some hosts show a page only under the name of its file. */
export const reroute: Reroute = ({ url }) => url.pathname.replace(/index\.html$/, '');
