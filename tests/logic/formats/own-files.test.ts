import { expect, test } from 'vitest';
import { readStudy } from '../../../src/lib/formats/read-study.ts';
import { writeStudyFile } from '../../../src/lib/formats/study-file.ts';
import { readBackup } from '../../../src/lib/platform/storage/library/backup.ts';
import { START_VIEW } from '../../../src/lib/study/view.ts';
import { ProgressLog } from '../../../src/lib/training/progress/progress-log.ts';
import { makeResult } from '../../../src/lib/training/tasks/make-result.ts';
import frozen from '../../frozen/library-2.json';
import { valueOf } from '../../support/boards.ts';
import { HOMEWORK, WORK } from '../../support/homework.ts';

const reversed = (value) => Object.fromEntries(Object.entries(value).reverse());

test.each([
  ['guide', HOMEWORK],
  ['result', makeResult(HOMEWORK, WORK, 'Aoi')]
])('the file of a %s is read with its keys in another order', (_, study) => {
  const file = writeStudyFile({ study, view: START_VIEW });
  const reordered = JSON.stringify(reversed(JSON.parse(file)), null, 1);
  expect(valueOf(readStudy(reordered))).toEqual(valueOf(readStudy(file)));
  expect(readStudy(reordered.slice(0, -1)).error.code).toBe('fileDamaged');
  expect(readBackup(reordered).error.code).toBe('isStudyFile');
});

test('a backup is known with its keys in another order, whatever its size or titles', () => {
  const title = '"format":"rensa-lab-study"'.padEnd(1e6);
  const text = JSON.stringify(reversed({ ...frozen.backup, studies: [{ title }] }));
  expect(readStudy(text).error.code).toBe('isBackup');
  expect(valueOf(readBackup(text)).studies).toHaveLength(1);
});

test('a record of progress with its keys in another order is not added again', () => {
  const record = { kind: 'placed', length: 4, at: 1 };
  const later = { ...record, at: 2 };
  const log = new ProgressLog();
  log.add([record]);
  expect(log.lacking([reversed(record), later])).toEqual([later]);
});
