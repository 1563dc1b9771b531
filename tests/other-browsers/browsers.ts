import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { onPath } from '../../scripts/browser.ts';
import { Page, send, until } from './webdriver.ts';

/** A program from its setting, or else from PATH. */
function need(setting: string, names: string[], source: string): string {
  const path = process.env[setting] ?? onPath(names);
  if (path && existsSync(path)) return path;
  throw new Error(`${path ?? names[0]} was not found. Install ${source}, or set ${setting} to its path.`);
}

/** The command that starts each browser's driver, and what a session asks of it. */
export const BROWSERS = {
  Firefox: () => ({
    command: [
      need('GECKODRIVER', ['geckodriver'], 'geckodriver (Mozilla, Homebrew and conda-forge have it)')
    ],
    capabilities: {
      'moz:firefoxOptions': {
        binary: need('FIREFOX', ['firefox-esr', 'firefox'], 'Firefox (firefox-esr on Debian)'),
        args: ['-headless'],
        prefs: { 'intl.accept_languages': 'en-GB' }
      }
    }
  }),
  WebKit: () => ({
    command: [
      // WebKitGTK has no headless mode.
      need('XVFB_RUN', ['xvfb-run'], 'Xvfb (xvfb and xauth on Debian)'),
      '--auto-servernum',
      '--server-args=-screen 0 1600x1000x24',
      need('WEBKIT_DRIVER', ['WebKitWebDriver'], "WebKitGTK's driver (webkit2gtk-driver on Debian)")
    ],
    // The driver knows where its own browser is.
    capabilities: {}
  })
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Opens a browser with an empty profile. */
export async function launch(name: keyof typeof BROWSERS, site: string) {
  const { command, capabilities } = BROWSERS[name]();
  const port = await freePort();
  const driver = `http://127.0.0.1:${port}`;
  // In a process group of their own, the driver, the browser and the display all end together.
  const child = spawn(command[0], [...command.slice(1), `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, LANGUAGE: 'en_GB', GDK_BACKEND: 'x11' }
  });
  child.unref();
  process.once('exit', () => child.exitCode === null && process.kill(-child.pid!));
  process.once('SIGINT', () => process.exit(130));

  await until(`${command.at(-1)} to start`, () => send('GET', `${driver}/status`));
  const session = await send('POST', `${driver}/session`, { capabilities: { alwaysMatch: capabilities } });
  return {
    page: new Page(`${driver}/session/${session.sessionId}`, site),
    version: session.capabilities.browserVersion
  };
}
