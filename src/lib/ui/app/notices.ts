import { Notices } from '$lib/state/notices.svelte.ts';

export const notices = new Notices();
