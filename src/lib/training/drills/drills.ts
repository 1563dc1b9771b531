import { resolveChain } from '../../engine/chain.ts';
import { COLUMN_NUMBERS, heightOf, indexAt, withCell, type Field } from '../../engine/field.ts';
import { scatteredRandom } from '../../engine/random.ts';
import { TRAINING_RULES } from '../rules.ts';
import { withTrigger } from '../../reading/main-chain.ts';
import { sharedKernel } from '../../search/kernel/load-kernel.ts';
import { triggersOf } from '../../search/coach/triggers.ts';
import { between, buildChain } from '../puzzles/built-chains.ts';
import { DRILL_SIZES, type DrillKind, type DrillSize } from './drill-kinds.ts';

export interface Drill {
  /** The field with its trigger in place, which is at `trigger`. */
  field: Field;
  trigger: number;
  /** The link whose score is asked for. */
  link: number;
  /** Any of these is right. */
  answers: number[];
}

export async function makeDrill(wanted: { kind: DrillKind; size: DrillSize; seed: number }): Promise<Drill> {
  const kernel = await sharedKernel();
  const random = scatteredRandom(wanted.seed);
  for (;;) {
    const popping = buildChain(kernel, random, between(random, DRILL_SIZES[wanted.size]));
    for (const column of random.shuffled(COLUMN_NUMBERS)) {
      const waiting = withCell(popping, indexAt(column, heightOf(popping, column)), '.');
      const triggers = triggersOf(kernel, waiting);
      const [best] = triggers;
      if (!best || best.links < 2 || best.count > 1) continue;
      const { field, added } = withTrigger(waiting, best);
      const { links, ojama } = resolveChain(field, TRAINING_RULES);
      // A link with a colour or link bonus teaches more than a plain one.
      const rich = links.filter((link) => link.colourBonus + link.linkBonus);
      const asked = random.pick(rich.length ? rich : links);
      const columns = triggers
        .filter((trigger) => trigger.links === best.links)
        .map((trigger) => trigger.column);
      const answers = { trigger: columns, length: [links.length], score: [asked.score], ojama: [ojama] };
      return { field, trigger: added[0].index, link: asked.number, answers: answers[wanted.kind] };
    }
  }
}
