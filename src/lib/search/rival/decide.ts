// The computer's move: the rival's advice, on what a level sees, in a character's temper, with that level's mistakes.
import { samePlacement, type Placement } from '../../engine/pair.ts';
import { scatteredRandom } from '../../engine/random.ts';
import type { Situation } from '../../game/situation.ts';
import { waitingIn } from '../../game/tray.ts';
import { sharedKernel } from '../kernel/load-kernel.ts';
import type { SearchOptions } from '../kernel/slices.ts';
import { trayDue } from '../race/drops.ts';
import { advise } from './advise.ts';
import { CHARACTERS, type Character, type CharacterName } from './characters.ts';
import { LEVELS, hasCharacter, type Level, type LevelName } from './levels.ts';
import { asSeenBy, misdropOf, urgesOf } from './mistakes.ts';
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
  const character: Character = CHARACTERS[hasCharacter(name) ? chosen : 'balanced'];
  const level: Level = { ...LEVELS[name], ...character };
  const seen = asSeenBy(level, situation);
  // It takes the opponent to be as quick as itself.
  const lag = level.reaction + level.press;
  const advice = await advise(seen, {
    ...options,
    budget: level.budget,
    seed,
    lags: [lag, lag],
    // Leanings would have it pass up an answer.
    temper: waitingIn(trayDue(seen)) ? TEMPER : temperOf({ ...LEVELS[name].leanings, ...character.leanings })
  });
  const ranked = advice.map(({ placement }) => placement);
  const safe = advice.filter(({ winChance }) => winChance > 0).map(({ placement }) => placement);
  const [urge] = urgesOf(await sharedKernel(), level, seen).flatMap((first) =>
    safe.filter((placement) => samePlacement(placement, first))
  );
  const meant = urge ?? ranked[0];
  const slips = scatteredRandom(seed).below(100) < level.misdrops;
  const played = (slips && misdropOf(seen.own.field, [meant, ...safe])) || meant;
  return ranked.sort((a, b) => Number(b === played) - Number(a === played));
}
