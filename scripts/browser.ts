import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell comes first: it opens a page in far less time than the whole browser. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const folders = (process.env.PATH ?? '').split(delimiter);

/** The first of these programs that is on PATH. */
export const onPath = (names: string[]): string | undefined =>
  names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));

/** Chromium from the CHROMIUM setting or from PATH. Undefined lets Playwright use its own. */
export const executablePath: string | undefined = process.env.CHROMIUM ?? onPath(NAMES);
