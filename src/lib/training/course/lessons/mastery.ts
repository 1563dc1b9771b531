import { ask, show, task, type Lesson } from './lesson.ts';

const ROW_13 = 'R...../R...../R...../R...../G...../B...../G...../B...../G...../B...../Y...../Y...../';
const LOWER_FLOOR = 'RGBRBR/RGBRBR/RGBRBR';
const TEN = `..RBR./..YGY./GBGYG./RYGYG./YYGYGG/${LOWER_FLOOR}`;
const CLEAR_ALL = { kind: 'clear', colour: 'all' } as const;

export const MASTERY: Lesson[] = [
  {
    id: 'tails',
    title: ['Tails', '連鎖尾'],
    steps: [
      show(
        'R...../RGB.../RRGBB./GGBPY.',
        3,
        'This chain ends with blue. Whatever lies on the blues will fall when they go.',
        'この連鎖は青で終わります。青の上に乗せたぷよは、最後に落ちてきます。'
      ),
      show(
        'R...../RGBPP./RRGBBP/GGBPYP',
        4,
        'So put a colour on and around the last link. That is a tail: one more link, with the trigger untouched.',
        'そこで最後の色の上や周りに別の色を置きます。これが連鎖尾です。発火点はそのままで1連鎖増えます。'
      ),
      task(
        'RGB.../RRGBB./GGBPY.',
        'PP PP RY',
        4,
        'Make a purple tail. The purples must not all touch until the blues have gone.',
        '紫で連鎖尾を作りましょう。青が消えるまでは4個つながらないようにします。'
      ),
      task(
        'RGBYY./RRGBB./GGBYP.',
        'YP RG',
        4,
        'This tail is one yellow short.',
        'この連鎖尾は黄があと1個足りません。'
      )
    ]
  },
  {
    id: 'extending',
    title: ['Extending', '連鎖を伸ばす'],
    steps: [
      show(
        '..GB../..RGB./..RGB./..RGB.',
        0,
        'A red in column 2 would fire three links. To get more, hold that red back.',
        '2列目に赤を置けば3連鎖です。もっと伸ばすには、その赤をすぐには届かせません。'
      ),
      show(
        '.RGB../.YRGB./.YRGB./.YRGB.',
        0,
        'Put a new colour where the red would go, and the red on top. The trigger is now yellow.',
        '赤が入る場所に新しい色を置き、その上に赤を乗せます。発火点は黄に変わります。'
      ),
      show(
        '.RGB../.YRGB./.YRGB./YYRGB.',
        4,
        'The yellows deliver the red, and the old chain follows.',
        '黄が消えて赤が落ち、もとの連鎖が続きます。'
      ),
      task(
        '..GB../..RGB./..RGB./..RGB.',
        'YY YR YP',
        4,
        'Add a yellow link at the front.',
        '頭に黄の1連鎖を足しましょう。'
      ),
      task(
        '...BY./...GBY/.PRGBY/.PRGBY',
        'RG PR PY',
        5,
        'Now add two links, one after the other.',
        '今度は2連鎖ぶん伸ばします。'
      )
    ]
  },
  {
    id: 'row-13',
    title: ['Row 13', '13段目'],
    steps: [
      show(
        `${ROW_13}Y.....`,
        0,
        'Four reds, and no pop: a puyo in row 13 joins nothing.',
        '赤が4個並んでいるのに消えません。13段目のぷよは、どこともつながらないからです。'
      ),
      show(
        `${ROW_13}YY....`,
        2,
        'It still falls. Once it is in view it counts, so row 13 can hold a link in reserve.',
        '13段目のぷよも落ちてきます。12段目以下に入ればつながるので、連鎖の種を隠しておけます。'
      ),
      task(
        'R...../R...../G...../B...../G...../B...../G...../B...../Y...../Y...../Y.....',
        'RR YP',
        2,
        'Hide a red in row 13, then bring it down.',
        '赤を13段目に隠してから、落として消しましょう。'
      ),
      ask(
        'G...../G...../G...../G...../G...../B...../R...../B...../R...../B...../R...../B...../R.....',
        1,
        'How many of these greens pop? Give the score of the link.',
        'この緑は何個消えるでしょう。得点で答えてください。'
      )
    ]
  },
  {
    id: 'all-clear',
    title: ['All clears', '全消し'],
    steps: [
      show(
        '.G..../.RG.../.RG.../RRG...',
        2,
        'A chain that leaves nothing at all is an all clear. It adds 2,100 points, or 30 ojama, to your next chain.',
        'ぷよが1個も残らなければ全消しです。次の連鎖に2,100点、おじゃまぷよ30個ぶんが加わります。'
      ),
      show(
        '.BY.../.BY...',
        0,
        'Early in a game, count the colours on the field and in the next pairs. If each comes to four or more, look for one.',
        '序盤は、フィールドとネクストの色を数えましょう。どの色も4個以上なら全消しの好機です。'
      ),
      task(
        '',
        'RG RG GR RG',
        CLEAR_ALL,
        'Four reds and four greens are coming. Leave nothing.',
        '赤と緑が4個ずつ来ます。すべて消しましょう。'
      ),
      task(
        '.....B/....BY/....BY',
        'BY YY',
        CLEAR_ALL,
        'Do not pop too soon: a yellow left over spoils it.',
        '早く消しすぎないように。黄が残ると失敗です。'
      )
    ]
  },
  {
    id: 'digging',
    title: ['Digging out of ojama', 'おじゃまぷよを掘る'],
    steps: [
      show(
        '.RRRR./OOOOOO/YGGGBB',
        1,
        'Ojama never joins anything. It goes only when a group pops next to it, so a flat group digs the most.',
        'おじゃまぷよはつながりません。隣で色ぷよが消えたときだけ消えるので、横に広く消すとよく掘れます。'
      ),
      show(
        '.G..../RRRR../OOOO../BGGGB.',
        2,
        'Better still, put the buried colour on top first. Then digging is the first link of your chain.',
        '埋まった色を先に上へ乗せておけば、掘る動きがそのまま1連鎖目になります。'
      ),
      task(
        '..R..R/..OOOO/.BGGYB',
        'RR',
        { kind: 'clear', colour: 'ojama' },
        'Clear all four ojama with one pop.',
        '1回で、おじゃまぷよ4個をすべて消しましょう。'
      ),
      task(
        'RR..../OOOOOO/OYYYOO',
        'RY RP',
        2,
        'Reach the buried yellows.',
        '埋まった黄まで連鎖をつなげましょう。'
      )
    ]
  },
  {
    id: 'ten-links',
    scored: true,
    title: ['A 10-chain', '10連鎖'],
    steps: [
      show(
        TEN,
        0,
        'Nothing here is new: stairs above, a turn at the left wall, and stairs below. The numbers give the order.',
        '新しいことはありません。上の階段、左の折り返し、下の階段です。数字は消える順番です。'
      ),
      show(
        TEN,
        4,
        'The upper floor runs left and pops the turn.',
        '上の段が左へ進み、折り返しまで消えます。'
      ),
      show(
        TEN,
        10,
        'The lower floor runs back. Ten links score 36,840, far more ojama than a field can hold.',
        '下の段が右へ戻ります。10連鎖は36,840点。フィールドに入りきらない量のおじゃまぷよです。'
      ),
      task(
        `....R./..YGY./GBGYG./RYGYG./YYGYG./${LOWER_FLOOR}`,
        'RB GP',
        10,
        'Columns 4 and 5 of the lower floor each lack their waiting puyo. Put them on top, one column early, and fire.',
        '下の段の4列目と5列目は、4個目がまだありません。1列手前の上に乗せてから発火しましょう。'
      ),
      task(
        `..YGY./..GYG./RYGYG./YYGYG./${LOWER_FLOOR}`,
        'GB BR RP GP',
        10,
        'Work out which column needs which colour, and fire your own 10-chain.',
        'どの列にどの色が必要かを考えて、自分の手で10連鎖を撃ちましょう。'
      )
    ]
  }
];
