import { dayOf, progress, stopwatch } from '$lib/platform/storage/progress.svelte.ts';
import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
import type { TrainingServices } from '$lib/state/training/exercise.svelte.ts';
import { playServices } from '../play/services.ts';

const tab: TrainingServices['tab'] = {
  read: (name) => readStored(name, 'sessionStorage'),
  write: (name, value) => void writeStored(name, value, 'sessionStorage')
};

/** The browser's side of every class in `state/training`. */
export const trainingServices = { ...playServices, progress, tab, stopwatch, dayOf, now: () => Date.now() };
