/** A text file as editors save it: UTF-8, UTF-16 with its mark, Shift JIS, or Windows' Western code page. */
export function decodeText(bytes: Uint8Array): string {
  const marked = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  for (const encoding of marked ? [marked] : ['utf-8', 'shift_jis'])
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  return new TextDecoder('windows-1252').decode(bytes);
}

export const readTextFile = async (file: Blob): Promise<string> =>
  decodeText(new Uint8Array(await file.arrayBuffer()));

export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function chooseFile(chosen: (file: File) => void, accept: string = ''): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.onchange = () => input.files?.[0] && chosen(input.files[0]);
  input.click();
}
