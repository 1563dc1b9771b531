import { plural, translations } from '$lib/platform/language/i18n.ts';
import type { Harm } from '$lib/search/account/harm.ts';

type Wording = { [Kind in Harm['kind']]: (harm: Harm & { kind: Kind }) => string };

/** The few words that fit over the field. The whole sentences are the costs'. */
const warnings = translations<Wording>(
  {
    chokes: () => 'Chokes: the third column fills',
    crowds: ({ height }) => `Piles column 3 up to row ${height}`,
    attack: ({ ojama }) => `Spends links on ${ojama} ojama now`,
    fires: ({ links }) => `Fires ${plural(links, 'link')} now`,
    firesEarly: ({ links, had }) => `Fires ${plural(links, 'link')} now, of ${had.links} being built`,
    misfire: ({ links, had }) => `Misfires ${plural(links, 'link')} now, of ${had.links} being built`,
    buried: ({ links }) => `Buries your ${links}-chain`,
    popsEarly: ({ links, now }) => `Your ${links}-chain would misfire at ${plural(now, 'link')}`,
    shorter: ({ had }) => `Sets back the ${had.links}-chain being built`,
    spoilt: ({ links, had }) =>
      links ? `Ojama will spoil your ${links}-chain` : `Ojama will spoil the ${had.links}-chain being built`
  },
  {
    chokes: () => '3列目が埋まって窒息します',
    crowds: ({ height }) => `3列目が${height}段目まで積み上がります`,
    attack: ({ ojama }) => `本線を削っておじゃま${ojama}個`,
    fires: ({ links }) => `今すぐ${links}連鎖を発火します`,
    firesEarly: ({ links, had }) => `今すぐ${links}連鎖を発火します（構築中は${had.links}連鎖）`,
    misfire: ({ links, had }) => `今すぐ${links}連鎖で暴発します（構築中は${had.links}連鎖）`,
    buried: ({ links }) => `${links}連鎖の発火点が埋まります`,
    popsEarly: ({ links, now }) => `${links}連鎖が、撃つと暴発して${now}連鎖になります`,
    shorter: ({ had }) => `構築中の${had.links}連鎖が遠のきます`,
    spoilt: ({ links, had }) => `おじゃまで${links ?? `構築中の${had.links}`}連鎖が崩れます`
  }
);

export const warningText = (harm: Harm): string => (warnings[harm.kind] as (harm: Harm) => string)(harm);
