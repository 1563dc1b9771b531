// The catalogue of forms. The reading, the coach and the practice all take theirs from here.

export type FormName = Record<'en' | 'ja', string>;

/** Plain data, so that it can go to a worker or into storage. A copy is known by its `id`. */
export interface Form {
  id: string;
  /**
   * A `wall` form stands in a corner. A `run` stands in any columns and may go on for more links.
   * A `gtrTail` is drawn with its GTR. A `tail` stands in any columns, and so does a player's `loose` form.
   */
  kind: 'wall' | 'run' | 'gtrTail' | 'tail' | 'loose';
  name: FormName;
  /** A letter is one colour, and letters pop in order. `*` is any puyo that joins no group, and `+` keeps room for the trigger. */
  drawing: string;
  /** What is built in its place, if it pops as drawn: the same, held up by a link before it. */
  asBuilt?: string;
  /** The letters that must differ besides each letter and the next. */
  alsoDiffer?: string;
  /** Of a player's own: all the letters that must differ, and the whole form as `?form=` holds it. */
  differ?: string;
  text?: string;
  /** The fields that players have after two pairs, on the way to it on the left. */
  openings?: readonly string[];
}

type Entry = [Form['kind'], en: string, ja: string, drawing: string, more?: Partial<Form>];

const GTR_OPENINGS = ['..A.../AAB...', 'BB..../AA....', 'C...../AAB...', 'AABC..'];

const ENTRIES = {
  gtr: ['wall', 'GTR', 'GTR', 'AB..../AAB.../BB*...', { openings: GTR_OPENINGS }],
  newGtr: ['wall', 'New GTR', '新GTR', '..BC../AAABCC/BBBC**'],
  sullenGtr: ['wall', 'Sullen GTR', '不機嫌GTR', 'B...../AAC.../ABBC../BCC*..', { alsoDiffer: 'AC' }],
  fron: ['wall', 'Fron', 'フロン積み', 'B...../AAC.../ABB*../CCBC..', { alsoDiffer: 'AC' }],
  meri: ['wall', 'Meri', 'メリ土台', 'AB..../AAC.../BBB.../CCC...', { alsoDiffer: 'AC' }],
  yayoi: ['wall', 'Yayoi', '弥生時代', '..B.C./AAABBB/DDDCCC', { alsoDiffer: 'AD BD' }],
  persian: ['wall', 'Persian', 'ペルシャ式', '..CC../.CBC../AAABBB', { alsoDiffer: 'AC' }],
  lShape: ['wall', 'L-shape', 'だぁ積み', '.BC.../AABCC./ABBC*.'],
  lTurn: ['wall', 'L turn', 'L字折り返し', 'B...../A...../ABC.../ABBC../CCC*..', { alsoDiffer: 'AC' }],
  llr: ['wall', 'LLR', 'LLR', 'ABC.../AABB../CCBC..', { alsoDiffer: 'AC' }],
  submarine: ['wall', 'Submarine', 'サブマリン', '...C../AB.BCC/AABBC*'],
  cushion: ['wall', 'Cushion', '座布団', 'C...../B...../AAA.../BBB.../CCC...'],
  cushionAndL: ['wall', 'Cushion and L', '座布団＋L字', 'AB..../AAC.C./BBBCC.', { alsoDiffer: 'AC' }],
  stairs31: ['run', 'Stairs 3-1', '階段積み 3-1', '.BCD../.ABCD./.ABCD./.ABCD.'],
  stairs22: ['run', 'Stairs 2-2', '階段積み 2-2', '.BCD../.BCD../.ABCD./AABCD.'],
  sandwich211: ['run', 'Sandwich 2-1-1', '鍵積み 2-1-1', '.BCD../.ABCD./ABCD*./ABCD*.'],
  sandwich121: ['run', 'Sandwich 1-2-1', '鍵積み 1-2-1', '.BCD../.ABCD./.ABCD./ABCD*.'],
  sandwich112: ['run', 'Sandwich 1-1-2', '鍵積み 1-1-2', '.BCD../.BCD../AABCD./ABCD*.'],
  yTail: ['gtrTail', 'Y tail', 'Y字の連鎖尾', 'ABC.../AABCC./BBC**.'],
  cushionTail: ['gtrTail', 'Cushion tail', '座布団の連鎖尾', 'ABC.../AABCCC/BB****'],
  lTail: ['gtrTail', 'L tail', 'L字の連鎖尾', 'ABC.../AABC../BBCC..'],
  stairsTail: ['gtrTail', 'Stairs tail', '階段の連鎖尾', '..C.../ABC.../AABC../BB*C..'],
  wholeGtr: [
    'gtrTail',
    'Whole GTR base',
    'GTR土台の完成形',
    '.....E/ABCDDE/AABCCD/BBCEED',
    { alsoDiffer: 'CE' }
  ],
  avalanche: [
    'tail',
    'Avalanche',
    '雪崩',
    '.....C/.....C/.....B/...CCB/...BBA/...AAA',
    { asBuilt: '.....D/.....D/...D.C/...CDC/...BCB/.AAABB' }
  ],
  wedge: ['tail', 'Wedge', '潜り込み', '.....C/...BBC/...AAB/..ACCB', { alsoDiffer: 'AC' }]
} satisfies Record<string, Entry>;

export const FORMS = Object.fromEntries(
  Object.entries<Entry>(ENTRIES).map(([id, [kind, en, ja, drawing, more]]) => [
    id,
    { id, kind, name: { en, ja }, drawing, ...more }
  ])
) as Record<keyof typeof ENTRIES, Form>;

/** Forms that are built as one, where any of them counts. Progress holds its `id`. */
export interface Family extends Pick<Form, 'id' | 'name'> {
  /** What addresses hold: the id of one of ours, or the whole of a player's own. */
  text: string;
  /** The guide starts with the first. */
  forms: readonly Form[];
  /** The tail drill deals it. */
  takesTail?: boolean;
}

/** What `?form=` holds to drill a form. */
export const drillOf = ({ id, text }: Form): string => text ?? id;
export const standsAnywhere = ({ kind }: Form): boolean => kind !== 'wall' && kind !== 'gtrTail';
