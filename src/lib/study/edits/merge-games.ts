import { sameField } from '../../engine/field.ts';
import type { Mark } from '../../engine/mark.ts';
import type { Move } from '../../engine/move.ts';
import { isPair, type OjamaDrop } from '../../engine/pair.ts';
import { playMove, startPosition, type Position } from '../../engine/play.ts';
import { SEQUENCE_LENGTH } from '../../engine/sequence.ts';
import { pairsFrom, supplyFrom, type Supply } from '../../engine/supply.ts';
import { withSide } from '../commands/chapter-commands.ts';
import { Replay } from '../replay.ts';
import { sameValue } from '../same-value.ts';
import { MAX_MARKS, MAX_NOTE, MAX_QUEUE, isMatch, setupOf, type Chapter } from '../study.ts';
import { ROOT, descendants, type MoveNode } from '../tree.ts';

export interface Merged {
  chapter: Chapter;
  /** The moves that it has gained, the other game's main line first. */
  added: MoveNode[];
}

type Remarks = Pick<MoveNode, 'note' | 'marks'>;

const writtenPairs = ({ queue }: Supply): number => queue.filter(isPair).length;

/** How many pairs are a game's own. A seed's all are, but those that are dealt after a written queue only once they are played. */
function ownPairs(chapter: Chapter): number {
  const { sides, tree } = chapter;
  const replay = new Replay(setupOf(chapter));
  const given = writtenPairs(sides[0]) || (sides[0].deal ? SEQUENCE_LENGTH : 0);
  return tree.reduce((most, { id }) => Math.max(most, replay.positionAt(tree, id).moves), given);
}

/** Where the pairs of `supply` run out, those of `other` go on. */
function lengthened(supply: Supply, other: Supply): Supply {
  if (supply.deal) return supply;
  const queue = other.queue.filter(isPair);
  const rest = supplyFrom({ queue, deal: other.deal }, writtenPairs(supply));
  return { ...rest, queue: [...supply.queue, ...rest.queue] };
}

/** `owner` with the paragraphs and marks that it lacks, if there is room for them. */
function withRemarks<Owner extends Remarks>(owner: Owner, { note, marks = [] }: Remarks): Owner | undefined {
  const known = owner.note.split('\n\n');
  const unsaid = note.split('\n\n').filter((paragraph) => !known.includes(paragraph));
  const joined = owner.note ? [owner.note, ...unsaid.filter(Boolean)].join('\n\n') : note;
  const undrawn = marks.filter((mark) => !owner.marks?.some((drawn) => sameValue(drawn, mark)));
  const all: Mark[] = [...(owner.marks ?? []), ...undrawn];
  if (joined.length > MAX_NOTE || all.length > MAX_MARKS) return undefined;
  if (joined === owner.note && !undrawn.length) return owner;
  return { ...owner, note: joined, ...(all.length && { marks: all }) };
}

/** The ojama that a queue drops by itself, between two of its indices. */
const dropsBetween = ({ queue }: Supply, from: number, to: number): OjamaDrop[] =>
  queue.slice(from, to).filter((item): item is OjamaDrop => !isPair(item));

/** Plays every line of `other` in `chapter`. Undefined as soon as one leaves another field there than it did at home. */
function grafted(chapter: Chapter, other: Chapter): Merged | undefined {
  const setup = setupOf(chapter);
  const home = new Replay(setupOf(other));
  const nodes = new Map(chapter.tree.map((node) => [node.id, node]));
  const children = new Map<number, number[]>();
  const adopt = ({ id, parent }: MoveNode): unknown =>
    children.set(parent, [...(children.get(parent) ?? []), id]);
  chapter.tree.forEach(adopt);
  const highest = chapter.tree.reduce((most, { id }) => Math.max(most, id), ROOT);
  let lastId = highest;

  interface Place {
    id: number;
    position: Position;
  }

  /** A move that is there already is shared, unless its note is too full to take the other's. */
  function play({ id: parent, position }: Place, move: Move, { note, marks }: Remarks): Place {
    let node = (children.get(parent) ?? [])
      .map((id) => nodes.get(id)!)
      .map((known) => sameValue(known.move, move) && withRemarks(known, { note, marks }))
      .find(Boolean);
    if (!node) adopt((node = { id: ++lastId, parent, move: { ...move }, note, ...(marks && { marks }) }));
    nodes.set(node.id, node);
    return { id: node.id, position: playMove(setup, position, move).after };
  }

  /** Other sites keep ojama among the pairs. Here it would fall in every line, so it becomes a move of this one. */
  function withOjama(place: Place, from: number, homeFrom: number, atHome: Position): Place | undefined {
    const fallen = dropsBetween(setup, from, place.position.next).length;
    for (const drop of dropsBetween(home.setup, homeFrom, atHome.next).slice(fallen))
      place = play(place, { kind: 'ojama', ...drop }, { note: '' });
    return sameField(place.position.field, atHome.field) ? place : undefined;
  }

  const start = withOjama({ id: ROOT, position: startPosition(setup) }, 0, 0, home.start);
  if (!start) return undefined;
  const places = new Map([[ROOT, start]]);
  for (const node of descendants(other.tree)) {
    const from = places.get(node.parent)!;
    const [before, after] = [node.parent, node.id].map((id) => home.positionAt(other.tree, id));
    const place = withOjama(play(from, node.move, node), from.position.next, before.next, after);
    if (place?.position.moves !== after.moves) return undefined;
    places.set(node.id, place);
  }
  const tree = [...nodes.values()];
  return { chapter: { ...chapter, tree }, added: tree.filter(({ id }) => id > highest) };
}

/**
 * `chapter` with the lines, notes and marks of another game after its own, or undefined if the two do not have the same start
 * and pairs. Either may have more pairs than the other. The rules stay those of `chapter`.
 */
export function mergeGames(chapter: Chapter, other: Chapter): Merged | undefined {
  if ([chapter, other].some((game) => isMatch(game) || !game.tree.length)) return undefined;
  const [[side], [otherSide]] = [chapter.sides, other.sides];
  const shared = Math.min(ownPairs(chapter), ownPairs(other));
  if (!shared || !sameValue(pairsFrom(side, 0, shared), pairsFrom(otherSide, 0, shared))) return undefined;

  // More pairs would make a task another one.
  const supply = chapter.task ? side : lengthened(side, otherSide);
  const noted = supply.queue.length <= MAX_QUEUE && withRemarks(withSide(chapter, 0, supply), other);
  const merged = noted ? grafted(noted, other) : undefined;
  const first = merged?.added[0];
  if (!first || !other.title || other.title === chapter.title) return merged;

  // The other game's title names its line.
  const named = withRemarks({ ...first, note: other.title }, first) ?? first;
  const swap = (nodes: readonly MoveNode[]): MoveNode[] =>
    nodes.map((node) => (node === first ? named : node));
  return { chapter: { ...merged.chapter, tree: swap(merged.chapter.tree) }, added: swap(merged.added) };
}
