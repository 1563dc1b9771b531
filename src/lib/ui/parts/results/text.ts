import { plural, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    results: 'Results',
    nameless: 'No name',
    tasks: 'Tasks',
    chapter: (n: number): string => `Chapter ${n}`,
    solvedOf: (solved: number, all: number): string => `${solved} of ${all} solved`,
    marks: {
      clean: 'Solved at once',
      solved: 'Solved',
      gaveUp: 'Gave up',
      missed: 'Not solved',
      untried: 'Not tried'
    },
    misses: (n: number): string => plural(n, 'miss', 'misses'),
    hints: (n: number): string => plural(n, 'hint'),
    outcomes: { solved: 'Solved', missed: 'Missed', gaveUp: 'Gave up', unfinished: 'Unfinished' },
    nthTry: (n: number): string => `Try ${n}`,
    noted: 'has a note',
    nextMiss: 'Next miss',
    played: 'Played',
    answer: 'Answer',
    moves: 'Moves',
    move: (n: number): string => `Move ${n}`,
    noMove: 'No move',
    why: {
      wrongMove: 'The last move is not the right one.',
      short: 'The chain was too short.',
      choked: 'The field was choked.',
      outOfPairs: 'The pairs ran out.'
    },
    parts: (n: number): string => `It leaves the answer at move ${n}.`,
    noTasks: 'This result has no task left in it.',
    tooBig:
      'This result is too large for a URL, so send it as a file. It opens when it is dropped on Rensa Lab.'
  },
  {
    results: '結果',
    nameless: '名前なし',
    tasks: '課題',
    chapter: (n) => `第${n}章`,
    solvedOf: (solved, all) => `${all}問中${solved}問正解`,
    marks: { clean: '一発正解', solved: '正解', gaveUp: 'ギブアップ', missed: '未正解', untried: '未挑戦' },
    misses: (n) => `ミス${n}回`,
    hints: (n) => `ヒント${n}回`,
    outcomes: { solved: '正解', missed: 'ミス', gaveUp: 'ギブアップ', unfinished: '途中' },
    nthTry: (n) => `${n}回目`,
    noted: 'メモあり',
    nextMiss: '次のミス',
    played: '置いた手',
    answer: '答え',
    moves: '手順',
    move: (n) => `${n}手目`,
    noMove: '手なし',
    why: {
      wrongMove: '最後の手が正解と違います。',
      short: '連鎖数が足りませんでした。',
      choked: '窒息しました。',
      outOfPairs: 'ツモを使い切りました。'
    },
    parts: (n) => `${n}手目で答えと分かれます。`,
    noTasks: 'この結果には課題が残っていません。',
    tooBig: 'この結果は URL に収まらないので、ファイルで送ってください。Rensa Lab にドロップすると開けます。'
  }
);
