import { figure, plural, translations } from '$lib/platform/i18n.ts';

export const t = translations(
  {
    on: 'Coach on',
    off: 'The coach is off. Nothing is searched or drawn.',
    map: 'Trigger map',
    mapHelp: 'Links, + puyos to add, and ojama. Pick one to see it.',
    mapHelpPairs: 'Filled ones can be fired now.',
    noTriggers: 'No chain is within three puyos yet.',
    column: 'Column',
    trigger: (column: number, need: number, colour: string, links: number, ojama: number): string =>
      `Column ${column}, add ${need} ${colour.toLowerCase()}: ${links}-chain, ${figure(ojama)} ojama`,
    firesIn: (moves: number): string =>
      moves === 1 ? 'The pair in hand fires it' : `${moves} of the pairs in view fire it`,
    buries: (links: number): string => `Buries your ${links}-chain`,
    shortens: (from: number, to: number): string => `Shortens ${from} links to ${to}`,
    hint: 'Hint',
    hideHint: 'Hide hint',
    watch: 'Watch the coach',
    strength: 'Strength',
    strengths: { quick: 'Quick', normal: 'Normal', deep: 'Deep' },
    needsPairs: 'A hint needs a pair to place. Add some under Pairs.',
    noMove: 'No placement is left: the third column is full.',
    play: 'Play',
    leadsTo: (links: number, moves: number): string =>
      moves === 1 ? `${links}-chain now` : `${links}-chain in ${moves} moves`,
    guessed: 'The best line that the search found. Pairs beyond those in view are guesses.',
    reasons: {
      chokes: 'Chokes: nothing better is left.',
      trims: 'Pops a spare group to make room.',
      builds: 'Lays groundwork for the colours to come.',
      fires: (links: number): string => `Fires the ${links}-chain. Waiting looks worse.`,
      readies: (links: number): string => `Readies the ${links}-chain for the pairs in view.`,
      covers: (links: number): string => `Covers the ${links}-chain for now, to build on top of it.`,
      digs: (count: number): string => `Digs out ${count} ojama.`,
      joins: (count: number): string => `Makes a group of ${count}.`,
      extends: (links: number, need: number, colour: string, column: number): string =>
        `Grows the chain to ${links} links: ${need} more ${colour.toLowerCase()} in column ${column}.`,
      keeps: (links: number, need: number, colour: string, column: number): string =>
        `Keeps the ${links}-chain: ${need} more ${colour.toLowerCase()} in column ${column}.`
    },
    examine: 'Take this chain to the doctor',
    review: 'Review this line',
    reviewHelp:
      'The coach charts the best chain that you held after each move, and finds the moves that cost the most.',
    nothingToReview: 'Play some moves or paste a replay first.',
    available: 'Best chain available',
    fired: 'Chain fired',
    better: 'With the coach’s move',

    chart: (moves: number, peak: number): string =>
      `The best chain after each of ${plural(moves, 'move')}. The peak is ${plural(peak, 'link')}.`,
    noSlips: 'No move lost a link that the coach would have kept.',
    slips: 'Moves that lost the most',
    move: (number: number): string => `Move ${number}`,
    slip: (played: number, better: number): string =>
      `Your best chain after it had ${plural(played, 'link')}. After the coach’s move: ${better}.`,
    slipChoked: 'It filled the third column. Another move survives.',
    tryAgain: 'Try again',
    showAnswer: 'Show the answer on the board',
    yourTurn: (better: number): string =>
      better > 1
        ? `Place the pair so that a ${better}-chain is ready or fired.`
        : 'Place the pair without choking.',
    found: (links: number): string => `As good as the coach: ${plural(links, 'link')}.`,
    missed: (links: number): string => `That leaves a best chain of ${plural(links, 'link')}.`,
    choice: 'The coach plays',
    nextSlip: 'Next',
    keep: 'Save for practice',
    kept: 'Saved under Train'
  },
  {
    on: 'コーチを使う',
    off: 'コーチはオフです。探索も表示もしません。',
    map: '発火点マップ',
    mapHelp: '各マスは連鎖数・その列に足すぷよの数・おじゃま数です。選ぶと連鎖を確認できます。',
    mapHelpPairs: '塗られたマスは、見えているツモで発火できます。',
    noTriggers: '3個以内で消せる場所はまだありません。',
    column: '列',
    trigger: (column, need, colour, links, ojama) =>
      `${column}列目に${colour}を${need}個：${links}連鎖、おじゃま${figure(ojama)}個`,
    firesIn: (moves) => (moves === 1 ? '今のツモで発火できます' : `見えているツモ${moves}手で発火できます`),
    buries: (links) => `${links}連鎖の発火点が埋まります`,
    shortens: (from, to) => `${from}連鎖が${to}連鎖に縮みます`,
    hint: 'ヒント',
    hideHint: 'ヒントを隠す',
    watch: 'お手本を見る',
    strength: '強さ',
    strengths: { quick: '軽め', normal: 'ふつう', deep: '深め' },
    needsPairs: 'ヒントにはツモが必要です。「ツモ」タブで追加してください。',
    noMove: '3列目が埋まっていて、置ける場所がありません。',
    play: '置く',
    leadsTo: (links, moves) => (moves === 1 ? `すぐ${links}連鎖` : `${moves}手で${links}連鎖`),
    guessed: '探索で見つかった最善の進行です。見えていないツモは仮定です。',
    reasons: {
      chokes: '窒息しますが、ほかに手がありません。',
      trims: '余ったぷよを消して場所を空けます。',
      builds: 'この先のツモを受けやすい土台を作ります。',
      fires: (links) => `${links}連鎖を発火します。待つより良い見込みです。`,
      readies: (links) => `見えているツモで${links}連鎖を撃つ準備をします。`,
      covers: (links) => `${links}連鎖の発火点をいったん埋めて、その上に伸ばします。`,
      digs: (count) => `おじゃまぷよを${count}個掘ります。`,
      joins: (count) => `${count}連結ができます。`,
      extends: (links, need, colour, column) =>
        `${links}連鎖に伸びます（${column}列目に${colour}あと${need}個）。`,
      keeps: (links, need, colour, column) =>
        `${links}連鎖を保ちます（${column}列目に${colour}あと${need}個）。`
    },
    examine: 'この連鎖をドクターに見せる',
    review: 'この手順を検討する',
    reviewHelp: '1手ごとの最大連鎖をグラフにし、損の大きかった手を探します。',
    nothingToReview: '先に何手か置くか、リプレイを貼り付けてください。',
    available: '撃てる最大連鎖',
    fired: '撃った連鎖',
    better: 'コーチの手なら',

    chart: (moves, peak) => `${moves}手それぞれの最大連鎖。最高は${peak}連鎖です。`,
    noSlips: 'コーチと比べて連鎖を損した手はありません。',
    slips: '損の大きかった手',
    move: (number) => `${number}手目`,
    slip: (played, better) => `${played}連鎖（コーチなら${better}連鎖）`,
    slipChoked: '窒息（コーチなら続行）',
    tryAgain: 'もう一度考える',
    showAnswer: '盤面で答えを見る',
    yourTurn: (better) =>
      `もっと良い置き方を探して、置いてみましょう。${better > 1 ? `${better}連鎖になる手があります。` : ''}`,
    found: (links) => `コーチに並ぶ手です（${links}連鎖）。`,
    missed: (links) => `その手では${links}連鎖です。`,
    choice: 'コーチの手',
    nextSlip: '次へ',
    keep: '復習用に保存',
    kept: '「練習」に保存済み'
  }
);
