import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** The ending that a host gives a page's address, given the one that was asked for. */
const ENDINGS = {
  either: (ending) => ending,
  slash: () => '/',
  noSlash: () => '',
  file: () => '/index.html'
};

/**
 * Serves the build on loopback with a static host's habits. No dotfile is served. `jekyll` also hides what starts with
 * `_`, unless `.nojekyll` is there. `headers` may be changed later, and `release` makes it serve a newer version.
 */
export async function startHost({ base = '', ending = 'slash', jekyll = false }) {
  const files = sirv('build');
  const hidden = jekyll && !existsSync('build/.nojekyll') ? /\/[._]/ : /\/\./;
  const headers = {};
  const worker = readFileSync('build/service-worker.js', 'utf8');
  const { version } = JSON.parse(readFileSync('build/_app/version.json', 'utf8'));
  let releases = 0;

  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, 'http://127.0.0.1');
    const path = pathname.slice(base.length);
    if (!`${pathname}/`.startsWith(`${base}/`) || hidden.test(path)) return response.writeHead(404).end();
    const [, page, asked] = /^(.*?)(\/index\.html|\/|)$/.exec(path);
    if (existsSync(`build${page}/index.html`)) {
      const wanted = base + page + ENDINGS[ending](asked) || '/';
      if (wanted !== pathname) return response.writeHead(308, { location: wanted + search }).end();
    }
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    request.url = path || '/';
    if (path === '/service-worker.js')
      response
        .writeHead(200, { 'content-type': 'text/javascript' })
        .end(worker.replace(version, version + '+'.repeat(releases)));
    else files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    site: `http://127.0.0.1:${server.address().port}${base}`,
    headers,
    close: () => server.close().closeAllConnections(),
    release: () => releases++
  };
}
