import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Chromium from the CHROMIUM setting or from PATH. Undefined lets Playwright use its own. */
export const executablePath: string | undefined =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
