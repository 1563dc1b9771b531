import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

const LOOPBACK = '127.0.0.1';

/** Serves a built site to this machine alone. Port 0 takes any free one. */
export async function serve(site: string, port: number): Promise<{ server: Server; origin: string }> {
  const files = sirv(site, { etag: true });
  const server = createServer((request, response) => {
    // A page finds its files relative to its own address, so that needs its closing slash.
    const [, page, query = ''] = /^(\/[a-z]+)(\?.*)?$/.exec(request.url ?? '') ?? [];
    if (page && existsSync(join(site, page))) response.writeHead(302, { location: `${page}/${query}` }).end();
    else files(request, response);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return { server, origin: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}` };
}
