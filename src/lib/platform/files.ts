import { untilLoaded } from './until-loaded.ts';

/** A text file as editors save it: UTF-8, UTF-16 or Shift JIS. */
export async function readTextFile(file: Blob): Promise<string> {
  const { default: Encoding } = await untilLoaded(() => import('encoding-japanese'));
  // The library's own list would take half-width kana for EUC-JP.
  Object.assign(Encoding, { orders: ['UTF8', 'UTF16', 'SJIS'] });
  const bytes = new Uint8Array(await file.arrayBuffer());
  return Encoding.convert(bytes, { to: 'UNICODE', type: 'string' }).replace(/^\ufeff/, '');
}

export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let chooser: HTMLInputElement | undefined;

/** The input stays in the page until the next one replaces it, because iOS Safari can drop the `change` of one that is not there. */
export function chooseFile(chosen: (file: File) => void, accept: string = ''): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, hidden: true });
  input.onchange = () => input.files?.[0] && chosen(input.files[0]);
  chooser?.remove();
  chooser = document.body.appendChild(input);
  input.click();
}
