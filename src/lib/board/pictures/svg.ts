import { CELL } from '../geometry.ts';
import type { Shape } from '../shapes.ts';
import { FONT, baselineOf, printable, type Illustration } from './illustration.ts';

type Attributes = Record<string, string | number | undefined>;

const escaped = (text: string): string =>
  printable(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${escaped(String(value))}"`))
    .join('');
  return content === undefined ? `<${name}${written}/>` : `<${name}${written}>${content}</${name}>`;
}

/** Drawing programs do not read the last two digits of `#rrggbbaa`. */
function paint(part: 'fill' | 'stroke', colour?: string): Attributes {
  if (colour?.length !== 9 || colour[0] !== '#') return { [part]: colour };
  const opacity = parseInt(colour.slice(7), 16) / 255;
  return { [part]: colour.slice(0, 7), [`${part}-opacity`]: opacity.toFixed(2) };
}

/** A file that needs no other. `cellSize` is in pixels. */
export function svgOf({ width, height, title, shapes }: Illustration, cellSize: number): string {
  const named = new Map<string, string>();
  const writeAll = (list: readonly Shape[]): string => list.map(write).join('');

  function write(shape: Shape): string {
    if ('shapes' in shape) {
      const { x, y, scale, name } = shape;
      const transform = `translate(${x} ${y})${scale ? ` scale(${scale})` : ''}`;
      if (!name) return element('g', { transform }, writeAll(shape.shapes));
      if (!named.has(name)) named.set(name, element('g', { id: name }, writeAll(shape.shapes)));
      return element('use', { 'xlink:href': `#${name}`, transform });
    }
    if ('text' in shape) {
      const { x, size, fill, text } = shape;
      return element('text', { x, y: baselineOf(shape), 'font-size': size, fill }, escaped(text));
    }
    return element('path', {
      d: shape.d,
      ...paint('fill', shape.fill),
      ...paint('stroke', shape.stroke),
      'stroke-width': shape.width,
      'stroke-dasharray': shape.dashes?.join(' '),
      opacity: shape.opacity
    });
  }

  const body = writeAll(shapes);
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width: Math.round((width * cellSize) / CELL),
    height: Math.round((height * cellSize) / CELL),
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    fill: 'none',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'font-family': FONT.family,
    'font-weight': FONT.weight,
    'text-anchor': 'middle'
  };
  const head = element('title', {}, escaped(title)) + element('defs', {}, [...named.values()].join(''));
  return element('svg', root, head + body);
}
