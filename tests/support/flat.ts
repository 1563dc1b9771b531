// Studies in the shape that programs and the frozen samples have, and the formats as they read and write that shape.
import { EMPTY_FIELD } from '../../src/lib/engine/field.ts';
import { DEFAULT_RULES } from '../../src/lib/engine/rules.ts';
import * as ishikawa from '../../src/lib/formats/foreign/ishikawa.ts';
import * as nexus from '../../src/lib/formats/foreign/nexus.ts';
import * as puyop from '../../src/lib/formats/foreign/puyop.ts';
import { fromFlat, toFlat } from '../../src/lib/formats/own/flat-study.ts';
import * as stored from '../../src/lib/formats/own/stored.ts';
import * as url from '../../src/lib/formats/own/url.ts';

export const flatStudy = (parts = {}) => ({
  field: EMPTY_FIELD,
  queue: [],
  tree: [],
  rules: DEFAULT_RULES,
  title: '',
  note: '',
  view: { node: 0, step: 0, seconds: 0 },
  ...parts
});

/** The document, with its view, that these flat parts make. */
export const viewedStudy = (parts) => fromFlat(flatStudy(parts));

const reading = (read) => (text) => {
  const result = read(text);
  return result.ok ? { ok: true, value: toFlat(result.value) } : result;
};
const writing = (write) => (study) => write(fromFlat(study));

export const readHash = reading(url.readHash);
export const restoreStudy = reading(stored.restoreStudy);
export const storeStudy = writing(stored.storeStudy);
export const writeIshikawa = writing(ishikawa.writeIshikawa);
export const writeNexus = writing(nexus.writeNexus);
export const writePuyop = writing(puyop.writePuyop);
