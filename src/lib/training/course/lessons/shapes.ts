import { show, task, type Lesson } from './lesson.ts';

const STAIRS = '.GBY../.RGBY./.RGBY./RRGBY.';
const TWO_TWO = '.GB.../.GB.../RRGB../RRGB..';
const SANDWICH = '.G..../RR..../RG..../RGG...';
const TURN = 'G...../RBY.../YYY.../RGB.../RGB.../RGB...';

export const SHAPES: Lesson[] = [
  {
    id: 'stairs-3-1',
    title: ['Stairs: three and one', '階段積み（3-1）'],
    steps: [
      show(
        '.GBY../.RGBY./.RGBY./.RGBY.',
        0,
        'Stack three of a colour in each column. The fourth waits on top of the column before it.',
        '各列に同じ色を3個積み、4個目は手前の列の上に乗せておきます。'
      ),
      show(
        STAIRS,
        1,
        'A red at the left is the trigger. When the reds pop, the green drops beside its three.',
        '左に置く赤が発火点です。赤が消えると、緑が3個の隣へ落ちます。'
      ),
      show(
        STAIRS,
        4,
        'Each column hands on to the next in the same way: a 4-chain.',
        '同じしくみで隣の列へ次々に伝わり、4連鎖になります。'
      ),
      task(
        '.RGB../.RGB../.RGB..',
        'GB RY',
        3,
        'Lay the first pair flat so that each half waits one column early. Then fire.',
        '最初の組ぷよを横向きにして、それぞれ1列手前に乗せます。そのあと発火しましょう。'
      ),
      task(
        '.RG.../.RGBY./.RGBY.',
        'BY GB YP RP',
        4,
        'Finish the columns, add the waiting puyos, and keep the purples out of the way.',
        '縦の3個をそろえ、4個目を乗せます。紫はじゃまにならない場所へ。'
      )
    ]
  },
  {
    id: 'stairs-2-2',
    title: ['Stairs: two and two', '階段積み（2-2）'],
    steps: [
      show(
        '.GB.../.GB.../.RGB../.RGB..',
        0,
        'Stairs also work with two below and two waiting. This suits pairs of one colour.',
        '下に2個、上に2個でも階段になります。同じ色の組ぷよ（ゾロ）を使いやすい形です。'
      ),
      show(
        TWO_TWO,
        3,
        'Two reds start it, and each waiting two drops beside its partners.',
        '赤2個で発火すると、上の2個が相方の隣へ順に落ちます。'
      ),
      task(
        '.RGB../.RGB..',
        'GG BB RR',
        3,
        'Stand each pair on the column before its own colour, then fire.',
        '同じ色の1列手前に縦置きしてから、発火しましょう。'
      ),
      task(
        '.G..../.G..../.RGBY./.RGBY.',
        'BY YB RR',
        4,
        'Mixed pairs can do it too, lying flat. Mind which way round they go.',
        '色違いの組ぷよは横置きで使えます。左右の向きに気をつけましょう。'
      )
    ]
  },
  {
    id: 'sandwich',
    title: ['Sandwich', '挟み込み'],
    steps: [
      show(
        '.G..../.R..../RG..../RGG...',
        0,
        'Here a red is sandwiched between greens, in one column.',
        '緑と緑のあいだに、赤が1個挟まっています。'
      ),
      show(
        SANDWICH,
        2,
        'When the red pops, the greens close up and pop.',
        '赤が消えると上下の緑がつながって消えます。'
      ),
      show(
        '.GB.../RRB.../RGG.../RGBB..',
        3,
        'One of the greens can be the filling of a blue sandwich, and so on across the field.',
        'その緑を今度は青で挟めば、同じ形を横へつなげていけます。'
      ),
      task(
        '.G..../.GG...',
        'RG RR RP',
        2,
        'Put a red between the greens, then bring more reds up to it.',
        '緑のあいだに赤を挟み、そこへ赤をつなげましょう。'
      ),
      task(
        '..B.../RGG.../RGBB..',
        'RG BP RP',
        3,
        'Close both sandwiches before you fire.',
        '2つの挟み込みを完成させてから発火します。'
      )
    ]
  },
  {
    id: 'turning',
    title: ['Turning a chain around', '折り返し'],
    steps: [
      show(
        'G...../RB..../YYY.../RGB.../RGB.../RGB...',
        0,
        'The field is only six wide. A long chain runs along an upper floor, turns at the wall, and comes back below.',
        'フィールドの幅は6列だけです。長い連鎖は上の段を進み、壁で折り返して下の段へ戻ります。'
      ),
      show(
        TURN,
        1,
        'The yellows end the upper floor. They reach the wall, and let a red drop onto its three.',
        '黄が上の段の最後です。壁ぎわまで消えて、赤を3個の上へ落とします。'
      ),
      show(
        TURN,
        4,
        'From there the chain runs back to the right, as stairs.',
        'そこから連鎖は向きを変え、階段を右へ進みます。'
      ),
      task(
        'RB..../YYY.../RGB.../RGB.../RGB...',
        'GP YP',
        4,
        'The green has no fourth puyo yet. Put it where it will fall last, then fire.',
        '緑の4個目がまだありません。赤のあとに落ちる場所へ置いてから発火しましょう。'
      ),
      task(
        'YY..../RGB.../RGB.../RGB...',
        'RG BP YY',
        4,
        'Build the turn yourself, on top of the yellows.',
        '黄の上に、自分で折り返しを組んでみましょう。'
      )
    ]
  },
  {
    id: 'gtr',
    title: ['GTR', 'GTR'],
    steps: [
      show(
        'RG..../RRG.../GGB...',
        0,
        'GTR is the most common turn. An L of reds sits in the corner, with greens under, beside and on it.',
        'GTR はいちばんよく使われる折り返しです。端にL字の赤があり、その下・横・上に緑があります。'
      ),
      show(
        'R...../RG..../RRG.../GGB...',
        2,
        'When the L pops, the top green drops into the gap and joins the other three.',
        'L字が消えると上の緑がすき間へ落ち、残りの3個とつながります。'
      ),
      show(
        'R.Y.../YYY.../RGB.../RRGB../GGBB..',
        4,
        'It is only three rows high, which leaves room above for the start of the chain and beside it for the end.',
        '高さが3段で済むので、上には連鎖の前半を、横には後半を組めます。'
      ),
      task(
        'RR..../GG....',
        'BG RG RP',
        2,
        'Finish the GTR and fire it. The blue is there to lift a green.',
        'GTR を完成させて発火しましょう。青は緑を持ち上げる台に使います。'
      ),
      task(
        'RG..../RRGB../GGBB..',
        'BY YY RP YP',
        4,
        'Add the fourth blue, then a floor of yellows with a red on top.',
        '4個目の青を足し、上に黄を敷いて、その上に赤を乗せましょう。'
      )
    ]
  }
];
