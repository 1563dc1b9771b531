// Follows one field through the pictures. Several readings stay alive, and the one that explains most wins.
import { EMPTY_FIELD, differences, sameField, type Field } from '../../engine/field.ts';
import { KINDS, kindsOf, likeliestField, sightOf, type Evidence, type Sighting } from './evidence.ts';
import { SEEN_CELLS } from './glance.ts';
import { editTo, ojamaOn, pairsOn, type FieldChange } from './steps.ts';

/** A change, and the numbers of the pictures in which it began and in which its chain was over. */
export interface TrackedStep extends FieldChange {
  began: number;
  ended: number;
}

/** All that was read of one field. */
export interface Track {
  steps: TrackedStep[];
  sights: readonly Sighting[];
  /** Of each picture. */
  seconds: readonly number[];
}

interface History {
  step: TrackedStep;
  earlier?: History;
  /** How many pairs have landed, and the second of the latest. */
  pairs: { count: number; latest: number };
}

interface Reading {
  history: History;
  /** Which link of the last step is on the screen, from 1, or one more than it has once the chain is over. */
  link: number;
  /** The second at which that began. */
  since: number;
  /** A cell may show either of these, which differ while a link pops and falls. */
  from: Uint8Array;
  to: Uint8Array;
  key: string;
  cost: number;
  /** What the last picture cost. */
  misfit: number;
}

// A cost of 1 is one cell that is plainly wrong in one picture.
const COSTS = {
  pair: 3,
  ojama: 4,
  resume: 6,
  amend: 10,
  edit: 30,
  editedCell: 1.5,
  linkPicture: 0.25,
  oddLinkPicture: 1.2
};
/** A cell that a link changes may show anything for a moment. */
const MOST_WHILE_POPPING = 0.4;
/** Beyond this, the field is more likely hidden or shaken than wrong, so the rest counts for little. */
const [MISFIT_KNEE, BEYOND_KNEE] = [5, 0.1];
const LEAST_SECONDS = { pair: 0.3, afterChain: 0.1, link: 0.5 };
const LONGEST_LINK_SECONDS = 2;
const [BEAM_WIDTH, BEAM_DEPTH] = [12, 130];
/** A reading that fits now is judged as if it went on fitting for this many pictures. */
const PROMISE = 60;
const FADE = 0.7;

const isAtRest = ({ history, link }: Reading): boolean => link >= history.step.fields.length;
const fieldOf = ({ history }: Reading): Field => history.step.fields.at(-1)!;

function readingOf(history: History, link: number, since: number, cost: number): Reading {
  const { fields, kind } = history.step;
  const [from, to] = [fields[link - 1], fields[link] ?? fields[link - 1]];
  const key = from.join('') + (from === to ? kind : 'link');
  const kinds = kindsOf(from);
  return { history, link, since, cost, key, from: kinds, to: from === to ? kinds : kindsOf(to), misfit: 0 };
}

const editOf = (field: Field): FieldChange => ({ kind: 'edit', cells: [], revealed: [], fields: [field] });

/** After a pause or a menu, the game goes on from here. */
function fieldBeforeEdits(history: History): Field {
  let at = history;
  while (at.step.kind === 'edit' && at.earlier) at = at.earlier;
  return at.step.fields.at(-1)!;
}

function misfitOf({ from, to }: Reading, evidence: Evidence): number {
  const kinds = KINDS.length;
  let sum = 0;
  for (let index = 0, at = 0; index < from.length; index++, at += kinds) {
    const cost = evidence[at + from[index]];
    sum += from[index] === to[index] ? cost : Math.min(cost, evidence[at + to[index]], MOST_WHILE_POPPING);
  }
  return sum;
}

/** A link excuses many cells, so it has to be paid for, and dearly if it drags on or no pair set it off. */
function linkCost(reading: Reading, seconds: number): number {
  if (isAtRest(reading)) return 0;
  const isOdd = reading.history.step.kind === 'edit' || seconds - reading.since > LONGEST_LINK_SECONDS;
  return isOdd ? COSTS.oddLinkPicture : COSTS.linkPicture;
}

export class Tracker {
  private readonly sights: Sighting[] = [];
  private readonly seconds: number[] = [];
  /** The evidence of the last few pictures, blended. */
  private readonly lately: Evidence = new Float32Array(SEEN_CELLS * KINDS.length);
  private readings: Reading[] = [
    readingOf(
      {
        step: { ...editOf(EMPTY_FIELD), began: 0, ended: 0 },
        pairs: { count: 0, latest: -Infinity }
      },
      1,
      -Infinity,
      0
    )
  ];

  /** As the best reading has it now. */
  get field(): Field {
    const [{ history, link }] = this.readings;
    return history.step.fields[link - 1];
  }

  get pairs(): History['pairs'] {
    return this.readings[0].history.pairs;
  }

  get track(): Track {
    const steps: TrackedStep[] = [];
    for (let at: History | undefined = this.readings[0].history; at; at = at.earlier) steps.push(at.step);
    return { steps: steps.reverse(), sights: this.sights, seconds: this.seconds };
  }

  see(evidence: Evidence, seconds: number): void {
    const { lately } = this;
    for (let at = 0; at < lately.length; at++) lately[at] += (1 - FADE) * (evidence[at] - lately[at]);
    const grown = [
      ...this.readings,
      ...this.readings.flatMap((reading) => this.continuations(reading, evidence, seconds)),
      ...this.edits(seconds)
    ];
    const floor = likeliestField(evidence).cost;
    const cheapest = new Map<string, Reading>();
    for (const reading of grown) {
      const excess = Math.max(0, misfitOf(reading, evidence) - floor);
      reading.misfit = Math.min(excess, MISFIT_KNEE + BEYOND_KNEE * (excess - MISFIT_KNEE));
      reading.cost += reading.misfit + linkCost(reading, seconds);
      if (reading.cost < (cheapest.get(reading.key)?.cost ?? Infinity)) cheapest.set(reading.key, reading);
    }
    const ranked = [...cheapest.values()].sort((a, b) => a.cost - b.cost);
    const alive = ranked.filter(({ cost }) => cost < ranked[0].cost + BEAM_DEPTH);
    const promise = ({ cost, misfit }: Reading): number => cost + PROMISE * misfit;
    const promising = alive.slice(BEAM_WIDTH).sort((a, b) => promise(a) - promise(b));
    this.readings = [...alive.slice(0, BEAM_WIDTH), ...promising.slice(0, BEAM_WIDTH)];
    this.sights.push(sightOf(evidence));
    this.seconds.push(seconds);
  }

  private after({ history, cost }: Reading, change: FieldChange, seconds: number, price: number): Reading {
    const now = this.sights.length;
    const pairs =
      change.kind === 'pair' ? { count: history.pairs.count + 1, latest: seconds } : history.pairs;
    return readingOf(
      { step: { ...change, began: now, ended: now }, earlier: history, pairs },
      1,
      seconds,
      cost + price
    );
  }

  private continuations(reading: Reading, evidence: Evidence, seconds: number): Reading[] {
    const { history, link, since, cost } = reading;
    if (!isAtRest(reading)) {
      if (seconds - since < LEAST_SECONDS.link) return [];
      const step = { ...history.step, ended: this.sights.length };
      return [readingOf({ ...history, step }, link + 1, seconds, cost)];
    }
    if (seconds - since < (link > 1 ? LEAST_SECONDS.afterChain : LEAST_SECONDS.pair)) return [];
    const field = fieldOf(reading);
    const drops = history.step.kind === 'ojama' ? [] : ojamaOn(field, evidence);
    const moves = [...pairsOn(field, evidence), ...drops].map((change) =>
      this.after(reading, change, seconds, COSTS[change.kind])
    );
    const home = history.step.kind === 'edit' && fieldBeforeEdits(history);
    if (!home || sameField(home, field)) return moves;
    return [...moves, this.after(reading, editOf(home), seconds, COSTS.resume)];
  }

  /** The best reading gives up on the rules, and takes the field as it is seen. */
  private edits(seconds: number): Reading[] {
    const [best] = this.readings;
    const seen = likeliestField(this.lately).field;
    const changed = differences(this.field.slice(0, SEEN_CELLS), seen.slice(0, SEEN_CELLS)).length;
    if (!changed) return [];
    // An edit that only amends the last, which may have caught a pair in the air, adds no doubt.
    const amends = best.history.step.kind === 'edit' && best.history.earlier && changed <= 2;
    const base = amends ? COSTS.amend : COSTS.edit;
    const price = base + COSTS.editedCell * Math.min(changed, 20);
    return editTo(fieldOf(best), seen).map((change) => this.after(best, change, seconds, price));
  }
}
