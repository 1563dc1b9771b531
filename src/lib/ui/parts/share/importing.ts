import { goto } from '$app/navigation';
import { gridOf } from '$lib/engine/grid.ts';
import { STANDARD_SIZE, sizeOf, type Size } from '$lib/engine/size.ts';
import { fileKindOf } from '$lib/formats/file-kind.ts';
import { refuse } from '$lib/formats/problems.ts';
import { attempt, type Result } from '$lib/formats/result.ts';
import { readResultsIn } from '$lib/formats/read-results.ts';
import { MAX_TEXT_LENGTH, readStudy } from '$lib/formats/read-study.ts';
import { MAX_FILE_MEGABYTES } from '$lib/formats/study-file.ts';
import { readTextFile } from '$lib/platform/files.ts';
import type { Family } from '$lib/reading/forms.ts';
import { addChapters, hasRoomFor, underRules } from '$lib/study/commands/guide-commands.ts';
import { MAX_CHAPTERS, isGuide, isMatch } from '$lib/study/study.ts';
import { newStudy, type ViewedStudy } from '$lib/study/view.ts';
import { readForm } from '$lib/training/forms/form-text.ts';
import { t } from '../chapters/text.ts';
import { isVideo, takeVideo } from '../video/choosing.ts';
import { openImported } from '$lib/ui/app/opening.ts';
import { pageFor, workIn } from '$lib/ui/app/navigation.ts';
import { notices } from '$lib/ui/app/notices.ts';
import { problemText } from '$lib/ui/app/problem-text.ts';
import { drillPath, pageHere } from '$lib/ui/app/routes.ts';
import { noticeText } from '$lib/ui/app/notice-text.ts';
import { offerUndo, openStudy } from '$lib/ui/app/workspace.ts';
import { offerBranch } from './branch/offering.ts';
import { doubtText } from '../chapters/pasted/doubts.ts';
import { lacksPopSize, offerPopSize } from '../chapters/pasted/pop-size.ts';
import { refusalOf } from '../chapters/pasted/refusal.ts';
import { takeResults } from './taking-results.ts';

type FileKind = ReturnType<typeof fileKindOf>;

const kindOf = (file: File): Promise<FileKind> =>
  file
    .slice(0, MAX_FILE_MEGABYTES * 1e6)
    .text()
    .then(fileKindOf, () => undefined);

export async function textOfFile(
  file: File,
  kind: Promise<FileKind> = kindOf(file)
): Promise<Result<string>> {
  const megabytes = (await kind) ? MAX_FILE_MEGABYTES : MAX_TEXT_LENGTH / 1e6;
  if (file.size > megabytes * 1e6) return attempt(() => refuse('tooLarge', { megabytes }));
  const value = await readTextFile(file).catch(() => '\0');
  return attempt(() => (value.includes('\0') ? refuse('notText') : value));
}

/** Only once there is something to open, so that a stray paste loses nothing that was typed there. */
const closeDialogs = (): void => document.querySelectorAll('dialog').forEach((dialog) => dialog.close());

function joinsGuide({ study }: ViewedStudy): boolean {
  const writing = isGuide(openStudy.study) && ['editor', 'sandbox', 'match'].includes(pageHere() ?? '');
  return writing && !isGuide(study) && !study.result && !openStudy.study.result;
}

/** The size of the study that a text is pasted into. */
export const sizeInView = (): Size =>
  ['editor', 'sandbox'].includes(pageHere() ?? '') ? sizeOf(openStudy.chapter.rules) : STANDARD_SIZE;

/** A single board joins the guide in view, and anything else opens by itself, unless it is taken as a branch. */
function takeStudy(viewed: ViewedStudy, doubt: string = ''): void {
  closeDialogs();
  const joins = joinsGuide(viewed);
  offerBranch(viewed.study, () => (joins ? addToGuide : openImported)(viewed, doubt), joins);
}

function addToGuide(viewed: ViewedStudy, doubt: string): void {
  const [board] = viewed.study.chapters;
  if (!hasRoomFor(openStudy.study, 1)) return notices.problem(t.full(MAX_CHAPTERS));
  openStudy.runOnWhole(addChapters([underRules(board, openStudy.chapter.rules)]));
  const rows = noticeText.rowsRead(gridOf(board.rules).rowsOfField(board.sides[0].field).length);
  const isBare = !board.tree.length && !isMatch(board);
  const said = `${t.added(openStudy.chapterNumber + 1)} ${isBare ? rows : ''} ${doubt}`.trim();
  if (isMatch(board) === (pageHere() === 'match')) offerUndo(said, Boolean(doubt));
  else workIn(pageFor(openStudy.viewed), undefined, said, Boolean(doubt));
}

/** The form whose drill's URL is in a text. An installed app has no address bar to paste it into. */
export function readFormIn(text: string): Result<Family> | undefined {
  const form = /\/train\/\?form=([\w-]+)/.exec(text)?.[1];
  return form ? readForm(form) : undefined;
}

export function importText(text: string, size: Size = sizeInView()): void {
  const form = readFormIn(text);
  if (form) {
    if (!form.ok) return notices.problem(problemText(form.error));
    closeDialogs();
    return void goto(drillPath(form.value.text));
  }
  const several = readResultsIn(text);
  if (several) {
    closeDialogs();
    return void takeResults(several);
  }
  const read = readStudy(text, size);
  if (read.ok) return takeRead(read.value, text, doubtText(read));
  const { said, offer } = refusalOf(read.error, text, size);
  const action = offer && { label: offer.label, run: () => importText(text, offer.size) };
  notices.show({ text: said, problem: true, action });
}

function takeRead(viewed: ViewedStudy, text: string, doubt: string): void {
  const [board] = viewed.study.chapters;
  if (!lacksPopSize(board, text)) return takeStudy(viewed, doubt);
  closeDialogs();
  const ruled = joinsGuide(viewed) ? underRules(board, openStudy.chapter.rules) : board;
  offerPopSize(ruled, (chosen) => takeStudy(newStudy([chosen]), doubt));
}

export async function importFile(file: File): Promise<void> {
  if (file.type.startsWith('image/'))
    return (await import('../screenshot/opening.ts')).openScreenshot(file, takeStudy);
  if (isVideo(file)) {
    closeDialogs();
    return takeVideo(file);
  }
  const kind = kindOf(file);
  if ((await kind) === 'backup') {
    closeDialogs();
    return (await import('../library/backing-up.svelte.ts')).restoreBackup(file);
  }
  const text = await textOfFile(file, kind);
  if (text.ok) importText(text.value);
  else notices.problem(problemText(text.error));
}
