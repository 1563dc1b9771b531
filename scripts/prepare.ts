// npm runs this before it packs the project or installs it from git, which both need a build.
// It also runs it after every plain install in the checkout, which needs none.
import { execSync } from 'node:child_process';

const { npm_command: command, INIT_CWD: startedIn } = process.env;
const installingHere = ['install', 'ci'].includes(command ?? '') && startedIn?.startsWith(process.cwd());

// `npm pack` prints the tarball's name on standard output, and nothing else may.
if (!installingHere) execSync('npm run build && npm run build:lib', { stdio: ['ignore', 2, 2] });
