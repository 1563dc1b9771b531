// From a solo chapter to a match, and back.
import type { Seat } from '$lib/engine/seat.ts';
import { dealFor } from '$lib/engine/sequence.ts';
import { addOpponent } from '$lib/match/commands.ts';
import { sideAlone } from '$lib/match/rounds.ts';
import { randomSeed } from '$lib/platform/chance.ts';
import { sentences } from '$lib/platform/language/i18n.ts';
import type { SoloPage } from '$lib/platform/storage/recent.ts';
import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
import { taskOf } from '$lib/study/study.ts';
import { openIn, wantTab, workIn } from '$lib/ui/app/navigation.ts';
import { pageHere } from '$lib/ui/app/routes.ts';
import { offerUndo } from '$lib/ui/app/workspace.ts';
import { t } from './text.ts';

export function giveOpponent(open: OpenStudy): void {
  const hadTask = Boolean(taskOf(open.chapter));
  wantTab('setup');
  open.run(addOpponent(dealFor(open.side.field, randomSeed())));
  const said = sentences(t.opponentAdded, hadTask && t.taskSetAside);
  if (pageHere() === 'match') offerUndo(said, hadTask);
  else workIn('match', 'setup', said, hadTask);
}

/** The side is a study of its own, so the match stays as it is, and Back returns to it. */
export const openSide = ({ chapter, view }: OpenStudy, seat: Seat, page: SoloPage): void =>
  openIn(page, sideAlone(chapter, view, seat));
