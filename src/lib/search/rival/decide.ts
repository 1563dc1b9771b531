// The computer's move: the rival's advice, on what a level sees, in a character's temper, with that level's mistakes.
import { puyosIn } from '../../engine/field.ts';
import { samePlacement, type Placement } from '../../engine/pair.ts';
import { scatteredRandom } from '../../engine/random.ts';
import type { Situation } from '../../game/situation.ts';
import { waitingIn } from '../../game/tray.ts';
import { sharedKernel } from '../kernel/load-kernel.ts';
import type { SearchOptions } from '../kernel/slices.ts';
import type { Candidate } from '../race/attacks.ts';
import { LEAST_ATTACK, trayDue } from '../race/drops.ts';
import { LONG_CHAIN } from '../race/exchange.ts';
import { advise, type Advice } from './advise.ts';
import { CHARACTERS, type Character, type CharacterName } from './characters.ts';
import { LEVELS, hasCharacter, type Level, type LevelName } from './levels.ts';
import { asSeenBy, chainsAtHand, irresistible, misdropOf } from './mistakes.ts';
import { TEMPER, type Temper } from './tempers.ts';

export interface Persona {
  level: LevelName;
  /** The lower levels have none, and ignore it. */
  character?: CharacterName;
}

export interface MoveQuestion extends Persona {
  situation: Situation;
  /** Picks the guesses and the misdrops. */
  seed: number;
}

/** In ojama: a plain chain of two links. */
const LEAST_HARASSMENT = 5;
const BURIED_FROM = 18;
const MOST_HELD = 62;

/** With five links' worth of puyos beyond its usual chain, holding on would choke it. */
const isCrowded = (name: LevelName, { own }: Situation): boolean =>
  puyosIn(own.field) >= Math.min(MOST_HELD, 4 * (LEVELS[name].firesAt + 5));

function temperOf(leanings: Partial<Temper>): Temper {
  const temper = { ...TEMPER };
  for (const name of Object.keys(leanings) as (keyof Temper)[]) temper[name] += leanings[name]!;
  return temper;
}

/** Placements for the pair in hand, the most wanted first. */
export async function decide(
  { situation, seed, level: name, character: chosen = 'balanced' }: MoveQuestion,
  options: SearchOptions = {}
): Promise<Placement[]> {
  const character: Character =
    CHARACTERS[hasCharacter(name) && !isCrowded(name, situation) ? chosen : 'balanced'];
  const level: Level = { ...LEVELS[name], ...character };
  const seen = asSeenBy(level, situation);
  const due = waitingIn(trayDue(seen));
  const isBuried = seen.own.field.filter((cell) => cell === 'O').length >= BURIED_FROM;
  // It takes the opponent to be as quick as itself.
  const lag = level.reaction + level.press;
  const advice = await advise(seen, {
    ...options,
    budget: level.budget,
    seed,
    lags: [lag, lag],
    // Leanings would have it pass up an answer, or a pop that digs.
    temper:
      due >= LEAST_ATTACK || isBuried ? TEMPER : temperOf({ ...LEVELS[name].leanings, ...character.leanings })
  });
  const safe = advice.filter(({ winChance }) => winChance > 0);
  const chains = chainsAtHand(await sharedKernel(), seen);
  const startsOf = (wanted: (chain: Candidate) => boolean): Advice[] =>
    chains
      .filter(wanted)
      .flatMap(({ placements }) => safe.filter(({ placement }) => samePlacement(placement, placements[0])));
  const [urge] = startsOf(({ links }) => links >= irresistible(level, due));
  const harassment = startsOf(
    ({ links, points }) => !due && links < LONG_CHAIN && points >= LEAST_HARASSMENT * seen.rate
  ).find(({ winChance }) => advice[0].winChance - winChance < (character.daring ?? 0));
  // Only the top level has the nerve to build on while it is buried.
  const dig = isBuried && !due && name !== 'coach' ? safe.find(({ intent }) => intent === 'dig') : undefined;
  const meant = urge ?? dig ?? harassment ?? advice[0];
  const slips = scatteredRandom(seed).below(100) < level.misdrops;
  const played = (slips && misdropOf(seen.own.field, meant, safe)) || meant;
  return advice.sort((a, b) => Number(b === played) - Number(a === played)).map(({ placement }) => placement);
}
