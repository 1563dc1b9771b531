import { plural, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    formsHelp:
      'Build a form from the real game’s pairs, then its tail and its turn. Any colours that work count, and so does the mirror image.',
    moreForms: (count: number): string => `${count} more forms and tails`,
    kinds: { wall: 'Bases', run: 'Stairs and sandwiches', gtrTail: 'A GTR with its tail', tail: 'Tails' },
    yoursHelp:
      'Any chain can be a form. Press “Drill this shape” under “Roles, triggers…” on the editor’s Chain tab, or on the sandbox’s Coach tab.',
    ours: 'Well-known forms',
    toEditor: 'Open the editor',
    keep: 'Keep',
    kept: 'Kept under Forms, and in the Library.',
    mustDiffer: 'Colours that must differ:',
    withCoach: 'Build it with the coach',
    tooLarge: (groups: number): string =>
      `This form is too large for the coach’s search, which takes up to ${groups} colour groups. The guide here still works.`,
    tailDrill: 'Tail drill',
    help: {
      base: 'Fill cells of the same number with the same colour, and ＊ with any. Put spare puyos aside, and keep the trigger open.',
      tail: 'Add a tail: stack a colour by the last link, so that four meet when that link pops.',
      turn: 'Add a turn: cover the trigger with three of another colour, and put the trigger’s colour on top of them.',
      longer:
        'Make this chain two links longer, without firing it. Stack colours that meet when the last link pops.'
    },
    built: { base: 'Built', tail: 'Tail built', turn: 'Turn built', longer: 'Two links longer' },
    goOn: { tail: 'Go on to a tail', turn: 'Go on to a turn' },
    oneWay: ' Any + cells show one way.',
    guide: 'Guide',
    moves: 'Moves',
    splits: 'Splits',
    time: 'Time',
    links: 'Links',
    broke: (move: number): string => `Move ${move} broke the form`,
    puyo: (colour: string, column: number): string => `the ${colour.toLowerCase()} puyo in column ${column}`,
    twoPuyos: (colour: string, column: number): string =>
      `the two ${colour.toLowerCase()} puyos in column ${column}`,
    and: ' and ',
    or: ' or ',
    stuck: (move: number): string => `Move ${move} has no place`,
    sides: { left: 'left', right: 'right' },
    atWall: (form: string, side: string): string => `${form} on the ${side}`,
    running: (form: string, side: string, column: number): string =>
      `${form} going ${side} from column ${column}`,
    ownForm: (name: string): string => `form “${name}”`,
    gtrWith: (tail: string): string => `GTR (${tail})`,
    sideLost: (side: string, puyo: string): string => `The ${side} side is lost because of ${puyo}.`,
    layoutLost: (layout: string, puyo: string): string => `The ${layout} is lost because of ${puyo}.`,
    nowShown: (layout: string): string => ` The guide now shows the ${layout}.`,
    nearer: (layout: string, puyo: string): string =>
      `The guide now shows the ${layout}, which needs fewer puyos after ${puyo}.`,
    covered: (puyo: string): string =>
      `The trigger is under ${puyo}. Pop that first with a turn, or take it back.`,
    backTwo: 'Take back two moves',
    faults: {
      colour: (puyo: string): string => `The form needs another colour in place of ${puyo}.`,
      covers: (puyo: string): string => `The trigger is covered by ${puyo}.`,
      unreachable: (puyo: string): string => `No pair can reach the trigger past ${puyo}.`,
      misfires: (puyo: string): string =>
        `With ${puyo}, the trigger would not fire the form’s links in order.`,
      tail: (puyo: string): string => `With ${puyo}, the tail no longer adds a link.`,
      noPlace: (): string => 'This pair breaks the form wherever it goes, so an earlier move has to change.',
      pops: (puyo: string): string => `Part of the form was popped too early by ${puyo}.`,
      chokes: (puyo: string): string => `No more pairs can enter past ${puyo}.`
    },
    record: (moves: number, splits: number, time: string): string =>
      `${plural(moves, 'move')}, ${plural(splits, 'split')}, ${time}`,
    best: (record: string): string => `Best: ${record}`,
    seeItFire: 'See it fire',
    tailHelp: 'Choose a GTR’s tail or another base, and make it two links longer.',
    tailOn: (form: string): string => `Tail for the ${form}`,
    anyTail: 'Any of these',
    openingsHelp:
      'The first four moves of a GTR. A letter is one colour: AAAB is a pair of one colour, then a mixed pair.',
    opening: (name: string): string => `Opening ${name}`,
    openingHelp: 'Start a GTR, on the left or on the right. Place four pairs.',
    allClearHelp: 'Take the all clear, then start a GTR on either side. Place four pairs.',
    goodSoFar: (move: number): string => `Move ${move} is good.`,
    missed: (move: number): string => `Move ${move} is a miss`,
    misses: {
      first: 'From there, the next pair cannot make any of the book’s openings.',
      second: 'That makes none of the book’s openings.',
      allClear: 'That misses the all clear.'
    },
    behind: (played: number, better: number): string =>
      `It leaves ${plural(played, 'puyo')} of the GTR in place, where the better move leaves ${better}.`,
    ranked: (rank: number, choices: number): string =>
      `With the next two pairs in view, the coach ranks it only number ${rank} of ${choices}.`,
    better: (placement: string): string => `Better: ${placement}`,
    why: (reason: string): string => `Why: ${reason}`,
    bookReasons: {
      first: 'With the next pair, it makes a book opening for a GTR.',
      second: 'It makes a book opening for a GTR.',
      allClear: 'It joins all four, and they pop.'
    },
    goodMoves: 'Good moves:',
    tryAgain: 'Try that move again',
    clean: 'Four good moves',
    mended: 'Finished, after a miss',
    again: 'Same opening, new pairs',
    nextOpening: 'Next opening',
    book: 'Opening book',
    bookHelp:
      'The first two moves of a GTR on the left, with the new pair ringed. Mirror them for the right. Any colours will do.',
    move: (move: number): string => `Move ${move}`,
    allClear: 'All clear',
    third: 'Third pair',
    thirdHelp:
      'The coach’s move for each third pair, with no later pair in view. The drill always accepts it.',
    drillIt: 'Practise'
  },
  {
    formsHelp:
      '実機と同じツモで定形を組み、連鎖尾と折り返しへ進みます。連鎖になる配色なら何色でも、左右反転でも正解です。',
    moreForms: (count) => `そのほかの定形と連鎖尾（${count}種）`,
    kinds: { wall: '土台', run: '階段積みと鍵積み', gtrTail: 'GTRと連鎖尾', tail: '連鎖尾' },
    yoursHelp:
      '好きな連鎖を定形にできます。エディタの「連鎖」タブにある「役割・発火点など」か、とこぷよの「コーチ」タブで「この形を練習」を押します。',
    ours: '代表的な定形',
    toEditor: 'エディタを開く',
    keep: '保存',
    kept: '「定形」と譜面集に保存しました。',
    mustDiffer: '別の色にする組：',
    withCoach: 'コーチと組む',
    tooLarge: (groups) => `この形はコーチの探索には大きすぎます（${groups}組まで）。ここのガイドは使えます。`,
    tailDrill: '連鎖尾ドリル',
    help: {
      base: '同じ数字のマスは同じ色に、＊は何色でも。余ったぷよは脇へ置き、発火点は空けておきましょう。',
      tail: '連鎖尾を足します。最後の連鎖が消えたときに4つつながるよう、そのそばに積みましょう。',
      turn: '折り返しを足します。発火点を別の色3つでふさぎ、その上に発火色を乗せましょう。',
      longer: '発火せずに2連鎖伸ばします。最後の連鎖が消えたときにつながるよう積みましょう。'
    },
    built: { base: '完成', tail: '連鎖尾が完成', turn: '折り返しが完成', longer: '2連鎖伸びました' },
    goOn: { tail: '連鎖尾へ進む', turn: '折り返しへ進む' },
    oneWay: '+ のマスは一例です。',
    guide: 'ガイド',
    moves: '手数',
    splits: 'ちぎり',
    time: '時間',
    links: '連鎖数',
    broke: (move) => `${move}手目で形が崩れました`,
    puyo: (colour, column) => `${column}列目の${colour}ぷよ`,
    twoPuyos: (colour, column) => `${column}列目の${colour}ぷよ2個`,
    and: 'と',
    or: 'か',
    stuck: (move) => `${move}手目は置き場所がありません`,
    sides: { left: '左', right: '右' },
    atWall: (form, side) => `${side}側の${form}`,
    running: (form, side, column) => `${column}列目から${side}へ進む${form}`,
    ownForm: (name) => `「${name}」`,
    gtrWith: (tail) => `GTR（${tail}）`,
    sideLost: (side, puyo) => `${puyo}で、${side}側には組めなくなりました。`,
    layoutLost: (layout, puyo) => `${puyo}で、${layout}は組めなくなりました。`,
    nowShown: (layout) => `ガイドを${layout}に切り替えました。`,
    nearer: (layout, puyo) => `${puyo}で${layout}のほうが完成に近くなり、ガイドを切り替えました。`,
    covered: (puyo) => `発火点が${puyo}の下です。折り返しで先に消すか、手を戻しましょう。`,
    backTwo: '2手戻す',
    faults: {
      colour: (puyo) => `${puyo}の位置には別の色が必要です。`,
      covers: (puyo) => `${puyo}が発火点をふさいでいます。`,
      unreachable: (puyo) => `${puyo}が壁になり、発火点にツモが届きません。`,
      misfires: (puyo) => `${puyo}があると、発火しても順番どおりに消えません。`,
      tail: (puyo) => `${puyo}があると、連鎖尾で連鎖が伸びません。`,
      noPlace: () => 'このツモはどこに置いても形が崩れます。前の手から変える必要があります。',
      pops: (puyo) => `${puyo}で暴発しました。`,
      chokes: (puyo) => `${puyo}で窒息しました。`
    },
    record: (moves, splits, time) => `${moves}手・ちぎり${splits}回・${time}`,
    best: (record) => `ベスト：${record}`,
    seeItFire: '連鎖を見る',
    tailHelp: 'GTRの連鎖尾かほかの土台を選び、そこから2連鎖伸ばします。',
    tailOn: (form) => `${form}の連鎖尾`,
    anyTail: 'おまかせ',
    openingsHelp: 'GTRの最初の4手です。同じ文字は同じ色で、AAABはゾロの次に2色のツモが来る形です。',
    opening: (name) => `初手 ${name}`,
    openingHelp: '左右どちらかにGTRを組み始めます。4手置いてください。',
    allClearHelp: '全消しを取ってから、左右どちらかにGTRを組み始めます。4手置いてください。',
    goodSoFar: (move) => `${move}手目は好手です。`,
    missed: (move) => `${move}手目はミス`,
    misses: {
      first: 'これでは、ネクストをどこに置いても定跡の形になりません。',
      second: 'これは定跡の形ではありません。',
      allClear: 'これでは全消しを逃します。'
    },
    behind: (played, better) => `GTRのぷよが${played}個しかそろいません（より良い手なら${better}個）。`,
    ranked: (rank, choices) =>
      `ネクスト2手まで読んだコーチの評価では${choices}通り中${rank}位にとどまります。`,
    better: (placement) => `より良い手：${placement}`,
    why: (reason) => `理由：${reason}`,
    bookReasons: {
      first: 'ネクストと合わせて、GTRの定跡の形になります。',
      second: 'GTRの定跡の形になります。',
      allClear: '4つがつながって消えます。'
    },
    goodMoves: '好手：',
    tryAgain: 'この手をやり直す',
    clean: '4手とも好手',
    mended: 'やり直して完了',
    again: '同じ初手を別のツモで',
    nextOpening: '次の初手へ',
    book: '初手の定跡',
    bookHelp:
      '左GTRの最初の2手です。印は置いたばかりのツモです。右GTRでは左右を反転します。色は何色でも同じです。',
    move: (move) => `${move}手目`,
    allClear: '全消し',
    third: '3手目',
    thirdHelp: '3手目のツモごとの、ネクストを見ないときのコーチの置き方です。練習では必ず正解になります。',
    drillIt: '練習する'
  }
);
