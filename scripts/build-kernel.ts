// Compiles the AssemblyScript kernel into a module that holds its bytes, so that Node, workers and bundlers load it alike.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const SOURCE = 'src/lib/search/kernel/assembly';
const OUTPUT = 'src/lib/search/kernel/kernel-bytes.ts';
const FLAGS = [
  '-O3',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--noAssert',
  '--zeroFilledMemory',
  '--use',
  'abort=',
  '--disableWarning',
  '112'
];
/** Helpers that are a few instructions each, where a call would cost more than the work. */
const INLINED_FILES = ['bits.ts', 'groups.ts', 'triggers.ts'];

const sources = new Map(readdirSync(SOURCE).map((name) => [name, readFileSync(join(SOURCE, name), 'utf8')]));
const digest = createHash('sha256')
  .update(JSON.stringify([...sources]) + readFileSync(new URL(import.meta.url)))
  .digest('hex');

/** TypeScript's tools cannot parse a decorator on a function, so `@inline` is added here. */
function readSource(path: string): string | null {
  const text = sources.get(basename(path)) ?? null;
  return text && INLINED_FILES.includes(basename(path))
    ? text.replace(/^(export )?function /gm, '@inline $&')
    : text;
}

if (!existsSync(OUTPUT) || !readFileSync(OUTPUT, 'utf8').includes(digest)) {
  const { default: asc } = await import('assemblyscript/asc');
  const { error } = await asc.main(['index.ts', '--outFile', 'kernel.wasm', ...FLAGS], {
    stderr: process.stderr,
    readFile: readSource,
    writeFile: (_, bytes) =>
      writeFileSync(
        OUTPUT,
        `// Built by scripts/build-kernel.ts from ${digest}\nexport const KERNEL_BASE64: string = '${Buffer.from(bytes).toString('base64')}';\n`
      )
  });
  if (error) process.exit(1);
}
