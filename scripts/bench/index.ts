// `npm run bench` runs every part; `npm run bench -- editor` runs the parts named.
import { cpus } from 'node:os';

const PARTS = [
  'editor',
  'reading',
  'sizes',
  'intended',
  'picture',
  'video-stills',
  'video',
  'viewer',
  'sandbox',
  'library',
  'progress',
  'kernel',
  'coach',
  'ladder',
  'review',
  'improve',
  'solver',
  'race',
  'levels',
  'rival',
  'versus',
  'match',
  'round-review'
];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = chosen.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${PARTS.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const part of chosen) {
  console.log(part);
  await (await import(`./${part}.ts`)).default();
}
