import type { Attachment } from 'svelte/attachments';

const ATTRIBUTES: Record<string, string> = { color: 'stroke', strokeWidth: 'stroke-width' };

/** Gives an icon its props as attributes, in a build: see `scripts/vite/plain-icons.js`. One with no label is decoration. */
export const dressIcon =
  (props: Record<string, string>): Attachment =>
  (icon) => {
    if (!props['aria-label']) icon.setAttribute('aria-hidden', 'true');
    for (const [name, value] of Object.entries(props))
      icon.setAttribute(ATTRIBUTES[name] ?? name, name === 'class' ? `lucide ${value}` : value);
  };
