import { translations } from '$lib/platform/language/i18n.ts';
import type { Role } from '$lib/reading/read-field.ts';

export const roleText = translations<Record<'names' | 'hints', Record<Role, string>>>(
  {
    names: {
      trigger: 'Trigger',
      upper: 'Upper floor',
      turn: 'Turn',
      base: 'Base',
      tail: 'Tail',
      sub: 'Sub chain',
      waste: 'Waste'
    },
    hints: {
      trigger: 'Pops first and sets the chain off.',
      upper: 'Carries the chain across, above the base.',
      base: 'Carries the chain across the lowest rows.',
      turn: 'Turns the chain round at a wall, joining two floors.',
      tail: 'Pops last, after the base has reached the far wall.',
      sub: 'A short chain you can fire and still keep the main one.',
      waste: 'Left behind when the chain is over.'
    }
  },
  {
    names: {
      trigger: '発火点',
      upper: '上段',
      turn: '折り返し',
      base: '土台',
      tail: '連鎖尾',
      sub: '副砲',
      waste: 'ゴミぷよ'
    },
    hints: {
      trigger: '最初に消えて、連鎖を始めます。',
      upper: '土台の上で連鎖を横へつなぎます。',
      base: '下の段で連鎖を横へつなぎます。',
      turn: '壁際で連鎖の向きを変え、上下の段をつなぎます。',
      tail: '土台が反対の壁に届いたあと、最後に消えます。',
      sub: '本線を残したまま撃てる短い連鎖です。',
      waste: '連鎖が終わっても消えずに残ります。'
    }
  }
);
