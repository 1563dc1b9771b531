import { resolveChain } from '../../engine/chain.ts';
import { columnOf, differences, isColour, sameField, type Field } from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { POP_SIZE } from '../../engine/groups.ts';
import type { Rules } from '../../engine/rules.ts';
import { keyed } from '../../reading/key-puyos.ts';
import { reachableChains, withAdded, type MainChain, type Trigger } from '../../reading/main-chain.ts';
import { isClearlyLonger, plausibleChain } from '../intended-chain.ts';
import { KERNEL_CELLS } from '../kernel/limits.ts';
import { sharedKernel } from '../kernel/load-kernel.ts';
import type { SearchOptions } from '../kernel/slices.ts';
import { addLink } from './add-link.ts';
import { longerChanges, type Change } from './changes.ts';
import { editedField, type Edit } from './edits.ts';
import { followedChain, type ChainQuestion } from './followed-chain.ts';
import { symptomsOf, type Mending, type Symptom } from './symptoms.ts';

const MOST_SYMPTOMS = 2;
/** Each kind of offer gives its best. Runners-up follow only as far as this many in all. */
const ENOUGH_OFFERS = 4;

/** One way to a longer chain. */
export interface Improvement {
  /** A change of one or two puyos, the key puyos of a chain that is being built, or a new link at one end. */
  idea: 'change' | 'keys' | 'front' | 'tail';
  edits: Edit[];
  /** Settled, and without the trigger. */
  field: Field;
  /** None if the field pops by itself. */
  trigger?: Trigger;
  links: number;
}

export interface Improvements {
  /** The settled field, whose cells the edits name. */
  field: Field;
  /** The chain that was examined: its links, and the coloured puyos that it leaves. */
  links: number;
  left: number;
  /** If that chain is still being built, how many key puyos it lacks. */
  keys?: number;
  symptoms: Symptom[];
  /** The fewest edits first, and of those the ones that wait for a trigger. */
  offers: Improvement[];
  /** The links that a change had to beat. None were tried if the field has cells that the kernel does not know. */
  toBeat?: number;
}

/** The most links that a field fires, by any trigger or by itself. */
function longestChain(field: Field, rules: Rules): MainChain {
  const [longest] = reachableChains(field, rules).sort((a, b) => b.chain.links.length - a.chain.links.length);
  return longest ?? { chain: resolveChain(field, rules) };
}

const additions = (from: Field, to: Field): Edit[] =>
  differences(from, to).map((puyo) => ({ kind: 'add', ...puyo }));

/** Changes in the same columns are mostly one idea, so only the best of them is kept. */
function varied(changes: Change[]): Change[] {
  const columnsOf = ({ edits }: Change): string => edits.map(({ index }) => columnOf(index)).join();
  const seen = new Set<string>();
  return changes
    .filter((change) => !seen.has(columnsOf(change)) && seen.add(columnsOf(change)))
    .slice(0, ENOUGH_OFFERS);
}

/** The best of each kind, then any runners-up that are as long. Each leads to another field. */
function chosen(kinds: Improvement[][]): Improvement[] {
  const offers: Improvement[] = [];
  for (let rank = 0; rank < ENOUGH_OFFERS; rank++)
    for (const kind of kinds) {
      const offer = kind.at(rank);
      if (!offer || (rank && (offers.length >= ENOUGH_OFFERS || offer.links < kind[0].links))) continue;
      if (!offers.some(({ field }) => sameField(field, offer.field))) offers.push(offer);
    }
  return offers.sort(
    (a, b) => a.edits.length - b.edits.length || Number(!a.trigger) - Number(!b.trigger) || b.links - a.links
  );
}

/** Only a change that keeps the trigger shows what a chain was meant to do. */
function mendingOf(field: Field, { chain, trigger }: MainChain, offers: Improvement[]): Mending | undefined {
  const mend = offers.find(
    ({ edits, trigger: other }) =>
      edits.length <= 2 && other?.column === trigger?.column && other?.colour === trigger?.colour
  );
  return mend && { field, edits: mend.edits, chain: longestChain(mend.field, chain.rules).chain };
}

/** Why a field's chain stops where it does, and the best few ways to a longer one. */
export async function improve(asked: ChainQuestion, options: SearchOptions = {}): Promise<Improvements> {
  const { field } = settle(asked.field);
  const { rules, picked } = asked;
  const main = followedChain({ field, rules, picked });
  const toBeat = longestChain(field, rules).chain.links.length;
  const kernel = field.every((cell) => KERNEL_CELLS.includes(cell)) ? await sharedKernel() : undefined;

  const intended = kernel && rules.popSize === POP_SIZE ? plausibleChain(kernel, field, rules) : undefined;
  const keys = intended && keyed(field, intended.added, rules)?.keys;
  const building =
    !picked && keys?.length && intended && isClearlyLonger(intended, main) ? intended : undefined;

  function offerOf(idea: Improvement['idea'], edits: Edit[]): Improvement {
    const after = editedField(field, edits);
    const { chain, trigger } = longestChain(after, rules);
    return { idea, edits, field: after, trigger, links: chain.links.length };
  }
  const { singles = [], doubles = [] } = kernel
    ? await longerChanges(kernel, field, rules, toBeat, options)
    : {};
  const changes = [
    singles.filter(({ setsOff }) => !setsOff),
    doubles,
    singles.filter(({ setsOff }) => setsOff)
  ].map((kind) => varied(kind).map(({ edits }) => offerOf('change', edits)));
  const completed = keys ? [offerOf('keys', additions(field, withAdded(field, keys).field))] : [];
  // A link more on the little that fires now is no use to a chain that is still being built.
  const newLinks = building ? [] : addLink({ field, rules, picked });
  const atEnds = (['tail', 'front'] as const).map((idea) =>
    newLinks
      .filter(({ end }) => end === idea)
      .map(({ field: after, trigger, links }) => ({
        idea,
        edits: additions(field, after),
        field: after,
        trigger,
        links
      }))
  );
  const offers = chosen([...atEnds, completed.filter(({ links }) => links > toBeat), ...changes]);

  const { chain } = building ?? main;
  return {
    field,
    links: chain.links.length,
    left: chain.field.filter(isColour).length,
    keys: building && keys?.length,
    symptoms: symptomsOf(chain, building ? undefined : mendingOf(field, main, offers)).slice(
      0,
      MOST_SYMPTOMS
    ),
    offers,
    toBeat: kernel && toBeat
  };
}
