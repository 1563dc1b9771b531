// WebDriver tells of no errors and no downloads, so each page is served with a script that keeps them.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { until, type Page } from './webdriver.ts';

const WATCHER = `<script>{
  const keep = (error) => (sessionStorage.errors = (sessionStorage.errors ?? '') + error + '\\n');
  addEventListener('error', (event) => keep(event.message));
  addEventListener('unhandledrejection', (event) => keep(event.reason));
  addEventListener('securitypolicyviolation', (event) => keep(event.violatedDirective + ' ' + event.blockedURI));
  console.error = (...parts) => keep(parts.join(' '));

  // The system's own dialogs, for choosing and saving a file, stay shut.
  addEventListener('click', (event) => event.target.type === 'file' && event.preventDefault());
  const blobs = {};
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs[url] = blob;
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => (window.downloads = [reader.result.split('base64,')[1]]);
    reader.readAsDataURL(blobs[this.href]);
  };
}</script>`;

/** Serves the build on loopback until the process ends, and gives its address. */
export async function serveWatched(): Promise<string> {
  const files = sirv('build');
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://127.0.0.1');
    if (!/^\/(\w+\/)?$/.test(pathname)) return files(request, response);
    const page = readFileSync(`build${pathname}index.html`, 'utf8');
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(page.replace('<head>', `<head>${WATCHER}`));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** The errors since this was last asked, one to a line. */
export const takeErrors = (page: Page): Promise<string> =>
  page.run(() => {
    const { errors = '' } = sessionStorage;
    sessionStorage.removeItem('errors');
    return errors;
  });

export const takeDownload = async (page: Page): Promise<Buffer> =>
  Buffer.from(await until('a download', () => page.run('() => window.downloads?.pop()')), 'base64');
