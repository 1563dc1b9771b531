import { ReviewMemory } from '$lib/state/match/review-memory.svelte.ts';

export const reviewMemory = new ReviewMemory();
