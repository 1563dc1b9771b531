// SvelteKit focuses a page that it did not hydrate, which in a frame would take the keys from the host.
export const ssr = true;
