import { mount, unmount } from 'svelte';
import { mergeGames } from '$lib/study/edits/merge-games.ts';
import { isGuide, type Study } from '$lib/study/study.ts';
import { pageHere } from '$lib/ui/app/routes.ts';
import { openStudy } from '$lib/ui/app/workspace.ts';
import BranchOffer from './BranchOffer.svelte';

/** Offers a game as a branch if it has the start and pairs of the one in view. Otherwise, or if that is declined, `take` has it. */
export function offerBranch(study: Study, take: () => void, asChapter: boolean = false): void {
  const [game] = study.chapters;
  const isInView = ['editor', 'sandbox'].includes(pageHere() ?? '');
  const isResult = study.result || openStudy.study.result;
  const merged = isInView && !isGuide(study) && !isResult && mergeGames(openStudy.chapter, game);
  if (!merged) return take();
  const dialog = mount(BranchOffer, {
    target: document.querySelector('main')!,
    props: { game, merged, asChapter, ondecline: take, onclose: () => void unmount(dialog) }
  });
}
