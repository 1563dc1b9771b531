// AssemblyScript, compiled by scripts/build-kernel.ts. ../load-kernel.ts declares these exports for TypeScript.
export { RESULTS, RESULT_BYTES, beam } from './beam';
export { linksAfterEdits } from './edits';
export { WEIGHTS } from './evaluate';
export { LAYOUTS, LAYOUT_BYTES, MAX_GROUPS, MAX_LAYOUTS, setForm } from './form';
export { setGoal } from './goal';
export { ADDED, intend } from './intended';
export { FIELD, PAIRS } from './shared';
export { DROPS, FRAMES, FRAME_BYTES, solveOn, solvedShare, startSolving } from './solver';
export { ANSWER, listMoves, listShots, listTriggers, playEveryMove, playMove, resolveField } from './survey';
export { LIKINGS, TASTE, listTraits, taste } from './taste';
export { TRAITS, TRAIT_COUNT } from './traits';
export { LEANINGS, clash, oddsNow } from './clash';
export { FINDINGS, FINDING_BYTES } from './lines';
export { NETWORK, SEEN } from './odds';
export { MAX_DEPTH, ODD_TURNS, SIDES, SIDE_BYTES } from './sides';
