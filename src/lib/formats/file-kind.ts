const NAME = /"rensa-lab-(study|backup)"/;
const MEMBER = new RegExp(`"format"\\s*:\\s*${NAME.source}`);

/** Which of our files a text is, even if it is cut short, or a tool has put its keys in another order. */
export function fileKindOf(text: string): 'study' | 'backup' | undefined {
  const found = (/^\s*\{/.test(text) && MEMBER.exec(text)) || NAME.exec(text.slice(0, 100));
  return found?.[1] as ReturnType<typeof fileKindOf>;
}
