// Installs the package outside the checkout, from a tarball and from git, and does the main job with each.
// The git install takes the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { executablePath } from './browser.ts';

const PROGRAM = `
import { readStudy, resolveChain, solve, suggest, writeUrl, type Chain } from 'rensa-lab';
const read = readStudy('.G..../.RG.../.RG.../RRG...');
if (!read.ok) throw new Error(read.error.message);
const chain: Chain = resolveChain(read.value.field);
const solutions = await solve({ field: chain.field, queue: ['RR', 'RR'], goal: { kind: 'clear', colour: 'all' } });
const suggestions = await suggest(chain.field, ['RG'], { budget: 'quick' });
const url = writeUrl(read.value, '/');
console.log(JSON.stringify([chain.score, solutions.length > 0, suggestions.length, url.ok && url.value]));
`;

const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

/** Type-checks and runs a program against the engine, and returns the path of the study that it made. */
function tryEngine(project: string): string {
  writeFileSync(join(project, 'main.ts'), PROGRAM);
  run(
    project,
    resolve('node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'main.ts'
  );
  const [score, solved, suggestions, path] = JSON.parse(run(project, process.execPath, 'main.js'));
  assert.deepEqual([score, solved, suggestions], [360, true, 22]);
  return path;
}

async function tryCommand(project: string, path: string): Promise<void> {
  const command = join(project, 'node_modules/.bin/rensa-lab');
  const refusal = (...args: string[]): string =>
    spawnSync(command, args, { encoding: 'utf8', timeout: 10_000 }).stderr;
  assert.equal(run(project, command, '--version'), JSON.parse(readFileSync('package.json', 'utf8')).version);
  assert.match(run(project, command, '--help'), /--port/);
  assert.match(refusal('--port', 'eighty'), /whole number/);
  assert.match(refusal('--prot'), /--prot/);

  const browser = await chromium.launch({ executablePath });
  const server = spawn(command, ['--port', '0']);
  try {
    const [origin, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(String(await once(server.stdout, 'data')))!;
    assert.match(refusal('--port', port), /in use/);
    const page = await browser.newPage({ locale: 'en-GB' });
    await page.goto(origin + path);
    await page.getByRole('button', { name: 'Go to link 2' }).click();
    assert.match(await page.getByTestId('formula').innerText(), /320/);
  } finally {
    server.kill();
    await browser.close();
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'rensa-lab-'));
try {
  const tarball = join(scratch, run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch));
  for (const [name, source] of Object.entries({ tarball, git: `git+${pathToFileURL('.').href}` })) {
    const project = join(scratch, name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    run(project, 'npm', 'install', '--no-audit', '--no-fund', source);
    await tryCommand(project, tryEngine(project));
    console.log(`${name}: the engine, its types and the command work`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
