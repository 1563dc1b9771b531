// As much of WebDriver as the journey needs. Playwright drives only its own builds of Firefox and WebKit.
import { setTimeout as sleep } from 'node:timers/promises';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const KEYS = { Enter: '\uE007', Escape: '\uE00C', End: '\uE010', Home: '\uE011', ArrowRight: '\uE014' };
const CONTROLS = 'button:enabled, a, summary, [role=tab]';
const PATIENCE = 30_000;

export async function send(method: string, url: string, body?: object) {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: body && JSON.stringify(body)
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Tries until `attempt` gives something, and returns that. */
export async function until<Value>(what: string, attempt: () => Promise<Value>): Promise<Value> {
  let cause: unknown;
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(100)) {
    const value = await attempt().catch((error) => void (cause = error));
    if (value) return value;
  }
  throw new Error(`Waited in vain for ${what}.`, { cause });
}

/** Runs in the page. While a dialog is open, only what is in it counts. */
function firstShown(selector: string, pattern: string) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...scope.querySelectorAll<HTMLElement>(selector)].find(
    (element) =>
      element.getClientRects().length &&
      getComputedStyle(element).visibility === 'visible' &&
      [element.getAttribute('aria-label'), element.innerText, element.textContent].some(
        (text) => typeof text === 'string' && new RegExp(pattern).test(text.trim())
      )
  );
}

export class Page {
  constructor(
    private readonly session: string,
    private readonly site: string
  ) {}

  private post = (path: string, body: object = {}) => send('POST', `${this.session}/${path}`, body);
  private act = (type: string, actions: object[]) =>
    this.post('actions', { actions: [{ type, id: type, actions }] });

  close = () => send('DELETE', this.session);
  reload = () => this.post('refresh');

  async screenshot() {
    await this.run(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 300))));
    return Buffer.from(await send('GET', `${this.session}/screenshot`), 'base64');
  }

  async goto(path: string) {
    // A change of the hash alone would not load the page afresh.
    await this.post('url', { url: 'about:blank' });
    await this.post('url', { url: this.site + path });
  }

  /** Sets the size of the page itself, without the window's frame. */
  async resize(width: number, height: number) {
    const [across, down] = await this.run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.post('window/rect', { width: width + across, height: height + down });
  }

  run = (code: string | ((...args: never[]) => unknown), ...args: unknown[]) =>
    this.post('execute/sync', { script: `return (${code})(...arguments)`, args });

  /** Waits for an element whose label or text is `name`, or matches it. */
  find(selector: string, name: string | RegExp = /^/) {
    const pattern = typeof name === 'string' ? `^${name.replace(/[.*+?()[\]]/g, '\\$&')}$` : name.source;
    return until(`${selector} with ${name}`, () => this.run(firstShown, selector, pattern));
  }

  sees = (text: RegExp) => this.find('body, dialog > *', text);

  async click(name: string | RegExp) {
    // The control may be replaced between being found and being clicked.
    await until(`a click on ${name}`, async () => {
      await this.post(`element/${(await this.find(CONTROLS, name))[ELEMENT]}/click`);
      return true;
    });
  }

  /** Drags the mouse between points of an element, each given as shares of its width and height. */
  async drag(selector: string, from: number[], to: number[] = from) {
    const box = await this.run(
      (element: Element) => element.getBoundingClientRect().toJSON(),
      await this.find(selector)
    );
    const moveTo = ([across, down]: number[]) => ({
      type: 'pointerMove',
      x: Math.round(box.x + across * box.width),
      y: Math.round(box.y + down * box.height)
    });
    await this.act('pointer', [
      moveTo(from),
      { type: 'pointerDown', button: 0 },
      moveTo(to),
      { type: 'pointerUp', button: 0 }
    ]);
  }

  press = (keys: string) =>
    this.act(
      'key',
      keys
        .split(' ')
        .flatMap((key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })))
    );

  /** Presses a button that asks for a file, and gives it one. */
  async choose(name: string | RegExp, path: string) {
    await this.click(name);
    const input = await this.post('element', { using: 'css selector', value: 'input[type=file]' });
    await this.post(`element/${input[ELEMENT]}/value`, { text: path });
  }
}
