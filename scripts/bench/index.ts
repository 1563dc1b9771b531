// `npm run bench` runs every part; `npm run bench -- editor` runs the parts named.
import { cpus } from 'node:os';
import { basename } from 'node:path';

const FILES = [
  'editor',
  'reading',
  'sizes',
  'search/intended',
  'picture',
  'video-stills',
  'video',
  'viewer',
  'sandbox',
  'library',
  'progress',
  'search/kernel',
  'search/coach',
  'search/ladder',
  'search/review',
  'search/improve',
  'search/solver',
  'search/race',
  'search/levels',
  'search/rival',
  'versus',
  'match',
  'search/round-review'
];
const PARTS = FILES.map((file) => basename(file));

const chosen = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = chosen.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${PARTS.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const part of chosen) {
  console.log(part);
  await (await import(`./${FILES[PARTS.indexOf(part)]}.ts`)).default();
}
