// The viewer runs without SvelteKit's router, which is large, writes to storage and takes the focus from a host page.
export const ssr = true;
export const csr = false;
