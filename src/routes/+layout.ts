// Each route is a static shell. What it shows comes from the hash and from local storage.
export const prerender = true;
export const ssr = false;
export const trailingSlash = 'always';
