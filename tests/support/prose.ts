// Notes for a guide of twelve chapters, each of 200 characters or more, written for the test of what a URL holds.
export const PROSE = {
  en: [
    'Begin in the left corner, where three puyos of one colour bend into an L. Keep the fourth away for now: that gap is the trigger, and everything you add later is arranged so that it falls in the right order.',
    'A second colour wraps around the first. When the corner vanishes, its top piece drops by one row and meets two friends waiting below. Count the height of each column before you commit a pair to this spot.',
    'The floor to the right belongs to the tail. Lay it flat, because a bumpy surface leaves few safe homes for awkward pieces, and you will often be dealt yellow just when you were hoping for green or purple.',
    'Snow-slide tails work by letting a whole stack sink at once. They look untidy, yet they forgive mistakes, since almost any spare puyo can rest on the summit without breaking the links hidden underneath it.',
    'Here the fourth column is one too tall, so blue joins early and two groups burst together. You lose a link and most of the score. Step through slowly and watch which neighbour arrives before it was invited.',
    'Sandwiching puts the key between two layers of the next colour. Remove the filling and the bread closes. Beginners like it for its symmetry; experts use it whenever the queue offers several doubles in a row.',
    'Once the base is finished, climb the wall. The turn carries the chain upstairs and sends it back across the field, which doubles your room. Never bury the ignition point while you are busy decorating above.',
    'Your opponent has just fired a quick double. Do not panic: a single line of garbage rarely kills. Check the tray, decide whether digging is cheaper than answering, and only then reach for your main weapon.',
    'Leftovers matter. After the last explosion, whatever remains becomes the seed of a second attack, so try to keep matching colours adjacent even among the rubbish that you had to throw on the far right edge.',
    'Reading ahead is a habit rather than a talent. Glance at the preview window while the current piece is still falling, name both of its colours aloud, and choose a destination before it appears at the top.',
    'Now a question for you. Two placements seem equally good, but only one keeps every option open for the following pair. Think about what happens if red does not come for five more moves, then make your choice.',
    'That completes the tour. Practise each shape ten times without gravity, then switch the clock on and repeat. Speed arrives by itself when your eyes recognise a pattern sooner than your fingers can build it.'
  ],
  ja: [
    'まずは左端に同じ色を三つ、かぎの形に置きます。四つ目はまだ付けません。この空いた場所が発火点になり、あとから足すぷよはすべて、ここが消えたあとに正しい順番で落ちるように並べていきます。最初の三手で形が決まることが多いので、配られた色の組み合わせをよく見てください。慣れないうちは時間をかけて構いません。急いで置いた一手を直すには、その何倍もの手数が必要になるからです。土台が安定すれば後半はずっと楽になります。',
    '二色目は一色目を包むように乗せます。角が消えると上の一個が一段だけ下がり、下で待っている仲間とつながります。置く前に、それぞれの列の高さを数える癖をつけましょう。段差が一つ違うだけで連鎖は途中で止まってしまいます。図の矢印は落下する向きを、丸印は合流する位置を表しています。実際に一歩ずつ進めて、どのぷよがどこへ動くのかを自分の目で確かめると、丸暗記するよりも早く身につき、別の配色にも応用できるようになります。',
    '右側の床は連鎖尾のための場所です。できるだけ平らに敷いてください。表面がでこぼこだと、扱いにくい組ぷよの逃げ場がなくなります。緑が欲しいときに限って黄色ばかり来る、という経験は誰にでもあるでしょう。そんな場面でも受け入れられる余地を残しておくのが上級者の組み方です。横に寝かせて置けばちぎれる回数も減り、結果として組み上がるまでの時間が短くなります。見た目の美しさは、そのまま速さと安全につながっているのです。',
    '雪崩と呼ばれる形は、積んだ山全体が一度に沈むことを利用します。雑に見えますが失敗に強く、余ったぷよを頂上に載せても、下に隠れた仕掛けは壊れません。覚えるべき要点は、同じ色を斜めにずらして配置することだけです。消える前は離れていて、消えた後に隣り合う。この関係さえ守れば、細かい並びは自由に変えられます。まず二連鎖分を作り、成功したら三つ、四つと増やしてみましょう。端の列が高くなりすぎないよう注意が必要です。',
    'この例では四列目が一段高いため、青が予定より早くつながり、二つの塊が同時に消えてしまいます。いわゆる暴発で、連鎖数が一つ減るうえに得点も大きく下がります。ゆっくり再生して、どの瞬間に余計な接触が起きるのか観察してください。原因の多くは、数手前に何気なく捨てた一個にあります。直し方は簡単で、間に別の色を挟むか、問題のぷよを隣の列へ移すだけです。対戦中に気づいた場合は、無理に修正せず早めに撃つ判断も有効です。',
    '挟み込みは、次に消したい色の層の間へ鍵になるぷよを入れる方法です。具を抜くとパンが閉じる、と考えると分かりやすいでしょう。左右が対称なので初心者にも人気があり、ゾロが続く配ぷよでは熟練者もよく使います。下に二個、上に二個という分け方のほか、一個と三個に分ける型もあります。どちらを選ぶかは周囲の高さ次第です。階段積みと混ぜられるようになると、手が止まることはほとんどなくなり、盤面を広く使えるようになります。',
    '土台が完成したら壁に沿って上へ伸ばします。折り返しは連鎖を二階へ運び、反対方向へ送り出す役目を持っていて、使える空間が倍になります。ただし上を飾るのに夢中になって、火をつける場所を埋めてはいけません。常に一手か二手で撃てる状態を保つのが理想です。三列目は窒息する列なので、最後まで低めにしておきましょう。難しいと感じたら、多重にせず単純な形で構いません。確実に点火できる八連鎖は、撃てない十二連鎖より価値があります。',
    '相手が短い二連鎖で催促してきました。慌てる必要はありません。おじゃまが一段降った程度で負けることはまれです。予告の量を確認し、受けてから掘るほうが得か、小さな連鎖で相殺するほうが得かを考えます。本線を先に撃たされると、相手はその間に自分の連鎖を伸ばせるため不利になります。普段から副砲を一つ用意しておけば、落ち着いて対応できるはずです。画面の反対側を見る余裕は、自分の手順に迷わなくなって初めて生まれます。',
    '残りぷよにも意味があります。最後の爆発が終わったあと盤面に残ったものは、二度目の攻撃の種になります。右端へ捨てるしかなかった不要な色でも、なるべく同じもの同士を隣に寄せておきましょう。互いに大連鎖を撃ち合った試合では、この立て直しの速さが勝敗を分けます。消えている最中は操作できないので、その時間を使って完成後の地形を予想し、次の置き場所を決めておきます。回収率の数字を見れば、無駄がどれほどあったか分かります。',
    '先読みは才能ではなく習慣です。今のぷよが落ちている間にネクストの窓へ視線を移し、二つの色を声に出して、出現する前に行き先を選びます。初めは一手先だけで十分です。それが自然にできるようになったら、二手先との組み合わせも考えてみてください。毎日五分でも続けると、一週間ほどで違いを実感できるでしょう。疲れているときは判断が鈍るので、記録が伸びなくても気にせず休憩を取ることも大切です。焦らず、正確さを優先しましょう。',
    'ここで問題です。候補は二つあり、どちらも同じくらい良さそうに見えますが、続く組ぷよに対してすべての選択肢を残せるのは片方だけです。もし赤があと五手来なかったらどうなるか、想像してから答えを選んでください。迷ったときは、確定させる部分が少ないほうを取るのが基本です。間違えても減点はありません。解答を見たあとで、自分の案と何が違ったのかを言葉で説明してみると理解が深まります。似た局面は実戦で何度も現れるはずです。',
    '以上で解説は終わりです。紹介した形をそれぞれ十回ずつ、落下なしの設定で練習し、次に時計を動かして同じことを繰り返してください。指が組むより先に目が模様を見分けられるようになれば、速度は勝手についてきます。うまくいった譜は保存して、友達に送ったり後日見返したりすると上達の励みになります。強い人の試合を観戦し、気に入った積み方を真似するのもおすすめです。最後まで読んでいただき、ありがとうございました。楽しんでください。'
  ]
};
