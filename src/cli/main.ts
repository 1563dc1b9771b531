#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './serve.ts';

const DEFAULT_PORT = '7870';
const HELP = `Usage: rensa-lab [--port <number>]

Serves Rensa Lab, a Puyo Puyo board editor and chain-building trainer, to this machine only.
The browser keeps saved work for each port apart, so use the same one each time.

  -p, --port <number>  The port, or 0 for any free one (default ${DEFAULT_PORT})
  -h, --help           Show this help
  -v, --version        Show the version`;

const inPackage = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function fail(message: string, status: number): never {
  console.error(`rensa-lab: ${message}`);
  process.exit(status);
}

function readFlags(): { port: string; help?: boolean; version?: boolean } {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: DEFAULT_PORT },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' }
      }
    }).values;
  } catch (error) {
    return fail(`${(error as Error).message.split(/\.\s/)[0]}. See rensa-lab --help.`, 2);
  }
}

async function start(port: string): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    fail(`--port takes a whole number from 0 to 65535, not "${port}".`, 2);
  if (!existsSync(inPackage('build/index.html'))) fail('the site has not been built. Run npm run build.', 1);
  const { origin } = await serve(inPackage('build'), Number(port)).catch(
    ({ code, message }: NodeJS.ErrnoException) =>
      fail(
        code === 'EADDRINUSE'
          ? `port ${port} is in use. Choose another with --port.`
          : `cannot listen on port ${port}: ${message}`,
        1
      )
  );
  console.log(`Rensa Lab is at ${origin}/ (Ctrl+C stops it)`);
}

const { port, help, version } = readFlags();
if (help) console.log(HELP);
else if (version) console.log(JSON.parse(readFileSync(inPackage('package.json'), 'utf8')).version);
else await start(port);
