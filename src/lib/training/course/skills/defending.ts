import { COLUMNS } from '../../../engine/field.ts';
import { clip, pairAt } from './clip.ts';
import { between, side } from './demo.ts';
import { ARMED, BASE, GROUND, HALF_ARMED, NEARLY_BASE, mirrored } from './fields.ts';
import { rehearse, type SkillSteps } from './skill-lesson.ts';

export function answer(): SkillSteps {
  const play = between(side(HALF_ARMED, 'RR GB RY'), side(mirrored(ARMED), 'RY'));
  const [ignored, spent, answered] = ['6u@200', '1u', '3u'].map((last) => play(`4r 4r ${last}`, '4u'));
  const kept = clip(answered, { numbered: ['main'] }, (you) => [
    `Answer with a sub chain instead. It offsets ${you.ojama}, and you keep your ${you.held} links. Up to a row left over is usually bearable.`,
    `副砲で対応しましょう。${you.ojama}個を相殺して、本線の${you.held}連鎖も残ります。1段までなら、たいてい受けても平気です。`
  ]);
  return [
    clip(ignored, {}, (you) => [
      `They harass you with a 2-double. If you take no notice, ${you.fallen} ojama land and bury your trigger.`,
      `相手が2ダブで催促してきました。放っておくと、おじゃまが${you.fallen}個降って発火点が埋まります。`
    ]),
    clip(spent, { numbered: [undefined, 'main'] }, (_, they) => [
      `Firing your main chain is what they hope for. They still hold ${they.held} links, and can add more for as long as yours runs.`,
      `本線を撃つのは相手の思うつぼです。相手には${they.held}連鎖が残り、こちらの連鎖中に伸ばされてしまいます。`
    ]),
    kept,
    rehearse(
      answered,
      [1, 3],
      'answer',
      { kind: 'answer', left: COLUMNS, links: kept.figures[0].held },
      'Your turn. Finish the 2-double, then fire it.',
      '実際に対応してみましょう。2ダブを仕上げてから撃ちます。'
    )
  ];
}

export function dig(): SkillSteps {
  const attacker = side(mirrored(`...G../...G../..RR../..RG../..GG.R/${GROUND}`), 'RY');
  const play = between(side(NEARLY_BASE, 'RR YY YR GB'), attacker);
  const [low, high] = [play('6u 2u 6u@200', '4u'), play('6u 1u 1u 6u@200', '4u')];
  const dug = between(side(`.....O/OOOOOR/${GROUND}`, 'BB BB'), side(mirrored(BASE), 'GB'))('1r@60 1r@130');
  const absorbed = clip(high, { numbered: ['main'] }, (you) => [
    `Absorb it instead: raise the trigger above where the ojama will lie. After it lands, you can still fire ${you.held} links.`,
    `おじゃまが積もる高さより上へ、発火点を上げて受けましょう。降ったあとも${you.held}連鎖を撃てます。これがカウンターです。`
  ]);
  return [
    clip(low, {}, (you) => [
      `${you.fallen} ojama are coming, and you have no sub chain. A trigger that lies low is covered by the very first row.`,
      `おじゃまが${you.fallen}個来ますが、副砲がありません。低い発火点は、1段降っただけで埋まります。`
    ]),
    absorbed,
    clip(dug, { alone: true, numbered: ['main'] }, (you) => [
      `If the trigger is buried already, dig. A pop clears the ojama that it touches, and here it gives you ${you.held} links back.`,
      `埋まってしまったら掘ります。ぷよを消すと隣のおじゃまも消えて、${you.held}連鎖がまた撃てるようになります。`
    ]),
    rehearse(
      high,
      [1, 4],
      'dig',
      { kind: 'hold', links: absorbed.figures[0].held },
      'Your turn. Build a tower on the trigger, and leave column 2 low.',
      '実際に受けてみましょう。発火点の上に積み、2列目は低いままにします。'
    )
  ];
}

export function extend(): SkillSteps {
  const play = between(side(NEARLY_BASE, 'RR RY YY YG'), side(mirrored(BASE), 'RB'));
  const [hasty, longer, late] = ['1u', '1d@150 2u@250 3u@350', '1d@150 2u@250 5u@450'].map((moves) =>
    play(`6u ${moves}`, '6u')
  );
  const won = clip(longer, {}, (you, they) => [
    `Nothing lands until their chain ends, so use the time. Add a link, then fire: ${you.links} links make ${you.ojama}, and ${they.waiting} go back to them.`,
    `相手の連鎖が終わるまで、おじゃまは降りません。その間に伸ばせば${you.links}連鎖で${you.ojama}個になり、${they.waiting}個を送り返せます。`
  ]);
  return [
    clip(hasty, {}, (you, they) => [
      `They fire ${they.links} links, which run for ${they.seconds} seconds. If you fire your own ${you.links} at once, the two only cancel out.`,
      `相手が${they.links}連鎖を撃ちました。終わるまで${they.seconds}秒あります。すぐに${you.links}連鎖で返しても、相殺して終わりです。`
    ]),
    won,
    clip(late, { from: pairAt(late, 3) }, (you) => [
      `Do not be greedy. Once their chain is over, the first pair that pops nothing brings ${you.fallen} ojama down.`,
      `欲張りは禁物です。相手の連鎖が終わったあと、何も消さずに1手置くと、${you.fallen}個降ってきます。`
    ]),
    rehearse(
      longer,
      [1, 4],
      'extend',
      { kind: 'fire', links: won.figures[0].links, ojama: 0 },
      'Your turn. Put yellow under the red, and fire with yellow.',
      '実際に伸ばしてみましょう。赤の下に黄を入れて、黄で発火します。'
    )
  ];
}

export function secondChain(): SkillSteps {
  const play = between(
    side(`..GBG./.YGBG./.YGBGR/${GROUND}`, 'RR YG BG YR'),
    side(mirrored(BASE), 'RY YY YG')
  );
  const theirs = '6d@130 5u@260 4u@380';
  const [idle, second] = [play('1u 3u@900', theirs), play('1u 2u@540 3r@640 1u@740', theirs)];
  const spent = pairAt(second, 1);
  const won = clip(second, { from: spent }, (you) => [
    `So build again at once from what is left. This second chain of ${you.links} links offsets ${you.ojama} more, so only ${you.fallen} land.`,
    `残ったぷよですぐに組み直しましょう。このセカンドは${you.links}連鎖で、さらに${you.ojama}個を相殺し、降るのは${you.fallen}個で済みます。`
  ]);
  return [
    clip(second, { until: spent }, (you, they) => [
      `You fire first, with ${you.links} links. They extend while your chain runs, and reply with ${they.links}.`,
      `先に${you.links}連鎖を撃ちました。相手はその間に伸ばして、${they.links}連鎖で返してきます。`
    ]),
    clip(idle, { from: spent }, (you, they) => [
      `Their chain runs for ${they.seconds} seconds. If you only watch, ${you.fallen + you.waiting} ojama come your way.`,
      `相手の連鎖は${they.seconds}秒続きます。見ているだけでは、おじゃまが${you.fallen + you.waiting}個来ます。`
    ]),
    won,
    rehearse(
      second,
      [1, 4],
      'second-chain',
      { kind: 'fire', links: won.figures[0].links, ojama: 0 },
      'Your turn. What is left is most of a staircase.',
      '実際に組んでみましょう。残ったぷよは、もう少しで階段積みです。'
    )
  ];
}
