// What `?form=` holds: one of our forms by its id, or a player's own, spelled out whole.
import { COLUMNS, EMPTY_FIELD, fieldFromSlashes } from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { checksum, seal, unseal } from '../../formats/own/seal.ts';
import { damaged } from '../../formats/own/problems.ts';
import { attempt, type Result } from '../../formats/result.ts';
import { FAMILIES, OTHER_FAMILIES, alone } from '../../reading/families.ts';
import type { Family, Form } from '../../reading/forms.ts';
import { LETTERS, layoutsToBuild } from '../../reading/layouts.ts';
import { shortenToPoints } from '../../study/shorten.ts';
import { FOUR_COLOURS, planOn } from './plans.ts';

export const MAX_FORM_NAME = 40;
/** Up to here, a pair can pass over any column. */
export const MAX_FORM_ROWS = 11;

const FORMAT = 'f';
/** Letters stand for a drawing's signs, since chat would read those as emphasis. */
const SIGNS = '.*+';
const SPELLED = 'oxt';
const BODY = new RegExp(
  `^((?:[${LETTERS}${SPELLED}]{${COLUMNS}}){1,${MAX_FORM_ROWS}})-((?:[${LETTERS}]{2})*)-([\\w-]*)$`
);

const recoded = (text: string, from: string, to: string): string =>
  [...text].map((sign) => to[from.indexOf(sign)] ?? sign).join('');
const cutInto = (text: string, size: number): string[] => text.match(new RegExp(`.{${size}}`, 'g')) ?? [];
const tidied = (name: string): string => shortenToPoints(name.trim(), MAX_FORM_NAME);

const packName = (name: string): string =>
  recoded(btoa(String.fromCharCode(...new TextEncoder().encode(name))), '+/', '-_').replaceAll('=', '');

function unpackName(packed: string): string {
  if (packed.length % 4 === 1) damaged();
  const bytes = Uint8Array.from(atob(recoded(packed, '-_', '+/')), (byte) => byte.charCodeAt(0));
  return new TextDecoder().decode(bytes);
}

/** An unnamed form. Its id depends on its shape alone, so progress outlasts a change of name. */
export const ownForm = (drawing: string, differ: string): Form => ({
  id: `own-${checksum(`${drawing} ${differ}`)}`,
  kind: drawing.split('/').some((row) => /^[^.+]|[^.+]$/.test(row)) ? 'wall' : 'loose',
  name: { en: '', ja: '' },
  drawing,
  differ
});

/** Whether it fires two links or more, in order, in some of the four colours that are dealt. */
export const canBeBuilt = (form: Form): boolean =>
  layoutsToBuild([form])
    .slice(0, 2)
    .some((layout) => layout.links > 1 && planOn(EMPTY_FIELD, layout, FOUR_COLOURS));

export function writeForm({ drawing, differ = '' }: Form, name: string): string {
  const cells = recoded(drawing.replaceAll('/', ''), SIGNS, SPELLED);
  return seal(FORMAT, [cells, differ.replaceAll(' ', ''), packName(tidied(name))].join('-'));
}

/** Its letters run from A with none left out, each pair names two of them in order, and nothing floats. */
function isWellDrawn(drawing: string, pairs: string[]): boolean {
  const letters = [...LETTERS].filter((letter) => drawing.includes(letter)).join('');
  return (
    letters.length > 1 &&
    LETTERS.startsWith(letters) &&
    pairs.every(([one, other]) => one < other && letters.includes(other)) &&
    !settle(fieldFromSlashes(drawing)).falls.length
  );
}

function readOwn(text: string): Family {
  const [, cells, differ, packed] = BODY.exec(unseal(FORMAT, text).body) ?? damaged();
  const drawing = cutInto(recoded(cells, SPELLED, SIGNS), COLUMNS).join('/');
  const pairs = cutInto(differ, 2);
  const name = tidied(unpackName(packed));
  const form = { ...ownForm(drawing, pairs.join(' ')), name: { en: name, ja: name }, text };
  return isWellDrawn(drawing, pairs) && canBeBuilt(form) ? alone(form) : damaged();
}

export const readForm = (text: string): Result<Family> =>
  attempt(() => [...FAMILIES, ...OTHER_FAMILIES].find(({ id }) => id === text) ?? readOwn(text));

export function familyOf(text: string): Family | undefined {
  const read = readForm(text);
  return read.ok ? read.value : undefined;
}
