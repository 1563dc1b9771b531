import type { Hotkeys } from '$lib/platform/input/hotkeys.ts';
import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
import type { KeyHelp } from '$lib/ui/app/page-info.svelte.ts';
import { t } from './text.ts';

export const timelineKeys = (playback: MatchPlayback): Hotkeys => ({
  ArrowLeft: () => playback.step(-1),
  ArrowRight: () => playback.step(1),
  ',': () => playback.step(-1),
  '.': () => playback.step(1),
  '[': () => playback.stepChain(-1),
  ']': () => playback.stepChain(1),
  Home: () => playback.seek(0),
  End: () => playback.seek(playback.end),
  ' ': () => playback.toggle()
});

export const timelineKeyHelp = (): KeyHelp => [
  [['←', '→'], `${t.back} / ${t.forward}`],
  [['[', ']'], t.chainKeys],
  [['Home', 'End'], `${t.first} / ${t.last}`],
  [['Space'], `${t.play} / ${t.pause}`]
];
