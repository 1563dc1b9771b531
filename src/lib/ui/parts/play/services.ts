import { newId, randomSeed } from '$lib/platform/chance.ts';
import { runFrames } from '$lib/platform/frame-loop.ts';
import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
import { sounds } from '$lib/platform/sound.ts';
import { search } from '$lib/ui/app/searching.ts';

/** The browser's side of every class in `state` that plays. */
export const playServices = { settings, changeSettings, sounds, runFrames, randomSeed, newId, search };
