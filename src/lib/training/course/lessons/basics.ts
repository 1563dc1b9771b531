import { ask, show, task, type Lesson } from './lesson.ts';

const FIRST_POP = '..B.../..R.../.RRB../.RBB..';
const THREE_LINKS = '.GB.../.RGB../.RGB../RRGB..';

export const BASICS: Lesson[] = [
  {
    id: 'popping',
    title: ['Popping and falling', '消える・落ちる'],
    steps: [
      show(
        '..B.../..R.../..RB../.RBB..',
        0,
        'Puyos of one colour join up, down, left and right, but not at corners. Three are not enough to pop.',
        '同じ色のぷよは上下左右につながります。ななめにはつながりません。3個ではまだ消えません。'
      ),
      show(
        FIRST_POP,
        0,
        'One more red makes four, and four or more pop. The small numbers show what pops first and second.',
        '赤を1個足すと、赤が4個つながります。4個以上つながると消えます。小さな数字は消える順番です。'
      ),
      show(
        FIRST_POP,
        1,
        'The reds pop, and the blue on them falls. The puyo that starts the popping is called the trigger.',
        '赤が消えて、上の青が落ちます。消え始めるきっかけの場所を「発火点」と呼びます。'
      ),
      show(
        FIRST_POP,
        2,
        'That blue is a key puyo: it falls to make four, so the blues pop too. Each pop is a link, and two links in a row are a 2-chain.',
        '落ちた先で青が4個になり、続けて消えます。これが2連鎖です。この青のように連鎖をつなぐぷよを「キーぷよ」と呼びます。'
      ),
      task(
        '.....R/....RR',
        'RY',
        1,
        'Your turn. Move the pair right and drop it so that its red touches the others.',
        'やってみましょう。組ぷよを右へ動かし、赤がつながるように落とします。'
      ),
      task(
        '....GY/....GP/....GY',
        'YG',
        1,
        'Now pop the greens. You can turn the pair to choose which half lands where.',
        '今度は緑を消します。回転させると、どちらの色をどこに置くか選べます。'
      ),
      task(
        '.....B/.....R/....BR/...BBR',
        'RY',
        2,
        'To fire a chain is to set it off. Fire this one: pop the reds, so that the blue falls beside the other three.',
        '連鎖を始めることを「発火」といいます。赤を消して、上の青を残り3個の隣へ落としましょう。'
      )
    ]
  },
  {
    id: 'scoring',
    scored: true,
    title: ['How a link is scored', '得点のしくみ'],
    steps: [
      show(
        THREE_LINKS,
        1,
        'Each popped puyo is worth 10, and the sum is multiplied by the bonuses. The first link has none, so it counts once: 40.',
        '消したぷよ1個が10点で、その合計にボーナスを掛けます。1連鎖目はボーナスがないので1倍、40点です。'
      ),
      show(
        THREE_LINKS,
        2,
        'The second link has a chain bonus of 8. The same four puyos now give 320.',
        '2連鎖目には連鎖ボーナス8が付きます。同じ4個でも320点になります。'
      ),
      show(
        THREE_LINKS,
        3,
        'The third has 16, for 640, and the fourth would have 32. Every 70 points drop one ojama, a garbage puyo, on your opponent. So length wins.',
        '3連鎖目は16倍で640点、4連鎖目なら32倍です。70点ごとに相手へおじゃまぷよを1個送るので、長い連鎖ほど強力です。'
      ),
      ask(
        '.YBR../.GYBR./.GYBR./GGYBR.',
        4,
        'Four puyos pop in the fourth link, where the chain bonus is 32. What does that link score?',
        '4連鎖目に4個消えます。連鎖ボーナスは32です。この4連鎖目は何点でしょう。'
      ),
      task(
        '..YG../.YGP../.YGP../.YGP..',
        'PR',
        3,
        'Find the puyo that starts this chain, and watch its score grow.',
        '連鎖の始まりを見つけて、得点が増える様子を見てみましょう。'
      )
    ]
  },
  {
    id: 'bonuses',
    scored: true,
    title: ['Colour and link bonuses', '色数ボーナスと連結ボーナス'],
    steps: [
      show(
        'RRRRR.',
        1,
        'A group of five has a link bonus of 2, so it scores 100. Six has 3, seven has 4, and so on.',
        '5個つなげて消すと連結ボーナス2が付き、100点です。6個なら3、7個なら4と増えていきます。'
      ),
      show(
        'GGGG../RRRR..',
        1,
        'Two colours in one link have a colour bonus of 3, so these score 240. Three colours have 6.',
        '2色を同時に消すと色数ボーナス3が付き、240点です。3色なら6です。'
      ),
      show(
        '.G.B../.GRB../.RRR../GGYBB./GYYBY.',
        2,
        'The three bonuses are added together, then multiply the base. A wide second link hits hard and is quick.',
        '3つのボーナスは足してから掛けます。2連鎖目をたくさん消すと、短くても強い攻撃になります。'
      ),
      task(
        '.RR.RR',
        'RR',
        { kind: 'groupSize', n: 6, compare: 'atLeast', colour: 'R' },
        'Join all six reds in one group.',
        '赤6個をひとつにつなげましょう。'
      ),
      task(
        '...R.G/...R.G/...R.G',
        'GR',
        { kind: 'coloursAtOnce', n: 2, compare: 'atLeast' },
        'Pop both colours with one pair.',
        '1手で2色を同時に消しましょう。'
      ),
      ask(
        'YYYY../BBBBB.',
        1,
        'Nine puyos, two colours (3) and a group of five (2). What is the score?',
        '9個、2色（3）、5個の連結（2）です。何点になるでしょう。'
      )
    ]
  }
];
