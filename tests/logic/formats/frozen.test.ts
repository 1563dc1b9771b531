// The samples are what released versions wrote. They are never edited or made again; a new version adds a file.
import { fromFlat, toFlat } from '../../../src/lib/formats/own/flat-study.ts';
import { expect, test } from 'vitest';
import { newMatch } from '../../../src/lib/game/match.ts';
import { replayRecording } from '../../../src/lib/game/recording.ts';
import { parseMatch } from '../../../src/lib/platform/storage/match-record.ts';
import { readHash } from '../../../src/lib/formats/own/url.ts';
import * as api from '../../../src/lib/index.ts';
import { readBackup, vetted } from '../../../src/lib/platform/storage/library/backup.ts';
import { isEntry } from '../../../src/lib/platform/storage/library/entry.ts';
import { parseSettings } from '../../../src/lib/platform/storage/settings-schema.ts';
import { parseDraft } from '../../../src/lib/platform/storage/drafts.ts';
import { parseTabStudy } from '../../../src/lib/platform/storage/tab-study.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { newStudy } from '../../../src/lib/study/view.ts';
import { LESSONS } from '../../../src/lib/training/course/lessons/index.ts';
import { toReplay } from '../../../src/lib/training/progress/progress.ts';
import { logOf } from '../../support/progress.ts';
import { puzzleId, puzzleOfId } from '../../../src/lib/training/puzzles/puzzle-id.ts';
import guide from '../../frozen/guide-2.json';
import open from '../../frozen/open-1.json';
import openWithoutStudy from '../../frozen/open-2.json';
import picked from '../../frozen/picked-chains-2.json';
import realTime from '../../frozen/real-time-2.json';
import ruleSets from '../../frozen/rule-sets-2.json';
import frozen from '../../frozen/version-1.json';
import second from '../../frozen/version-2.json';
import video from '../../frozen/video-2.json';
import { valueOf } from '../../support/boards.ts';
import { restoreStudy } from '../../support/flat.ts';

const study = { ...frozen.study, field: [...frozen.study.field] };

test('a URL opens whole', () => expect(valueOf(api.readStudy(frozen.url))).toMatchObject(study));
test('a stored study opens whole', () => expect(valueOf(restoreStudy(frozen.stored))).toMatchObject(study));
test('a draft opens whole', () =>
  expect(parseDraft(frozen.draft)).toMatchObject({ study: fromFlat(study), hash: frozen.draft.hash }));
test('settings keep every value', () =>
  expect(parseSettings(frozen.settings)).toMatchObject(frozen.settings));

test('a library record opens whole', () => {
  expect(isEntry(frozen.entry)).toBe(true);
  expect(valueOf(restoreStudy(frozen.entry.study))).toMatchObject(study);
});

test('progress keeps every attempt, and what it names still exists', () => {
  const { attempts } = logOf(frozen.progress);
  const withoutPuzzle = (attempt) =>
    ['puzzle', 'position'].includes(attempt.kind) ? { ...attempt, item: '' } : attempt;
  expect(attempts.map(withoutPuzzle)).toEqual(frozen.progress.attempts.map(withoutPuzzle));
  expect(toReplay(attempts).map(({ item }) => toFlat(newStudy([puzzleOfId(item)])))).toEqual(
    toReplay(frozen.progress.attempts).map(({ item }) => valueOf(restoreStudy(item)))
  );
  expect(toReplay(attempts).map(({ item }) => puzzleOfId(item).sides[0].queue)).toEqual([['RY'], ['RY']]);
  expect(LESSONS.map(({ id }) => id)).toEqual(
    expect.arrayContaining(
      'popping scoring bonuses stairs-3-1 stairs-2-2 sandwich turning gtr tails extending row-13 all-clear digging ten-links'.split(
        ' '
      )
    )
  );
});

test('old progress adds nothing the second time', () => {
  const migrated = logOf(frozen.progress).stored;
  expect(migrated).toEqual(second.progress);
  expect(logOf(migrated, frozen.progress, migrated).stored).toEqual(migrated);
});

test.each(second.studies)('version 2 opens whole: $study.title', ({ url, stored, study }) => {
  const whole = { ...study, field: [...study.field] };
  expect(valueOf(api.readStudy(url))).toMatchObject(whole);
  expect(valueOf(restoreStudy(stored))).toMatchObject(whole);
});

test.each(['url', 'file'])('a guide’s %s opens whole', (form) => {
  const withCells = (chapter) => ({ ...chapter, field: [...chapter.field] });
  const whole = { ...withCells(guide.study), later: guide.study.later.map(withCells) };
  expect(valueOf(api.readStudy(guide[form]))).toMatchObject(whole);
});

test.each(picked)('picked chains open whole: $study.title', ({ url, study }) => {
  const read = valueOf(api.readStudy(url));
  expect(read).toMatchObject(study);
  expect(api.writeUrl(read, '/').value).toBe(url);
});

test('a place in a video, and the frames for one, open whole', () => {
  const read = valueOf(api.readStudy(video.url));
  expect(read.footage).toEqual(video.footage);
  expect(api.writeUrl(read, '/').value).toBe(video.url);
  expect(parseSettings(video.settings)).toMatchObject(video.settings);
});

test.each(ruleSets)(
  'a rule set opens whole, and scores the same: $id',
  ({ url, stored, id, rules, score }) => {
    for (const study of [
      valueOf(api.readStudy(url)),
      valueOf(restoreStudy(stored)),
      toFlat(newStudy([puzzleOfId(id)]))
    ]) {
      expect(study.rules).toEqual(rules);
      expect(puzzleId(makeChapter(study))).toBe(id);
      expect(api.resolveChain(study.field, study.rules).score).toBe(score);
    }
  }
);

test('a game’s clock and branch, a gamepad’s bindings and a try at a rung open whole', () => {
  expect(valueOf(api.readStudy(realTime.url))).toMatchObject(realTime.study);
  expect(parseSettings(realTime.settings)).toMatchObject(realTime.settings);
  expect(logOf(realTime.progress).attempts).toEqual(realTime.progress.attempts);
});

test('a tab’s open study opens whole', () => {
  const [{ study }] = second.studies;
  expect([open, openWithoutStudy].map(parseTabStudy)).toEqual([open, openWithoutStudy]);
  expect(valueOf(restoreStudy(open.study))).toMatchObject({ ...study, field: [...study.field] });
});

test('a puzzle keeps its id', () => {
  for (const { id, stored } of second.studies.filter(({ id }) => id))
    expect(puzzleId(makeChapter(valueOf(restoreStudy(stored))))).toBe(id);
});

test('a match in progress opens, and its inputs mean the same', () => {
  expect(parseMatch(frozen.match)).toEqual({
    ...frozen.match,
    settings: { ...frozen.match.settings, character: 'balanced' }
  });
  const { sides } = replayRecording(
    newMatch({ seed: 7, colours: 4, startRate: 70, marginStart: 96 }),
    frozen.match.recordings[0]
  );
  expect(sides.map(({ player }) => player.falling.pose)).toMatchObject([
    { column: 2, direction: 'left' },
    { column: 6, direction: 'up' }
  ]);
});

test('a backup opens whole', () => {
  const { studies, settings, progress } = valueOf(readBackup(frozen.backup));
  expect([studies.map(vetted), settings, progress]).toEqual([
    [frozen.entry],
    frozen.settings,
    frozen.progress
  ]);
});

test('the package keeps its exports', () => {
  const promised =
    'SearchError formatField legalPlacements mainLine pairSequence rateAt readStudy resolveChain solve suggest writeUrl';
  expect(Object.keys(api)).toEqual(expect.arrayContaining(promised.split(' ')));
});

test('a question and a puzzle open as tasks, and keep their URLs', () => {
  const tasksIn = (url) => valueOf(readHash(url.split('#')[1])).study.chapters.map(({ task }) => task);
  expect(tasksIn(guide.url)).toEqual([undefined, { kind: 'moves' }]);
  for (const { url, study } of second.studies)
    expect(tasksIn(url)).toEqual([{ kind: 'goal', goal: study.goal }]);
  for (const { url } of [guide, ...second.studies])
    expect(valueOf(api.writeUrl(valueOf(api.readStudy(url)), url))).toBe(url);
});
