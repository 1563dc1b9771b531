import { readHash } from '$lib/formats/own/url.ts';
import { cursorAt } from '$lib/match/cursor.ts';
import { lineInView, timelineOf } from '$lib/match/timeline.ts';
import { withTitle } from '$lib/study/study.ts';
import type { ViewedStudy } from '$lib/study/view.ts';
import { t } from './text.ts';

/** A whole round between two computers at Expert, on seed 0, as a URL holds it. */
const ROUND =
  'r2-gUhBhECfgUnIlCmHEojHIYbkLDNpoUKhDxeIN1lBkPYCqRCI1IFMBgDSaDRGICEQgZ7KDCZ4JKEgyTGAAWILYDgEMqAAIINFtgeriBcFYJgkgJytAghSAlI0AgzIDOZwAZPgEJpAwsCApisDtVoEakwHq0gLmHAbJuBObcAkuYEEBwCKQgBENAqpyBrFcAdUYChTwFxlgDFrAlsSAjhUCgSIFzpQPLrgaZDATqaAjRSAxlGAIxiADSGAN4mAUmwAA4CkpIBUzYCMY4DGMYA0MoCSSYB4aIAI0IADXIAPh4D4E4A254DGRIBPkIA_UYDEQ4CRDYDkMoBENYAQyIBDcYBfToBfFoA1WoBVaYBU5IBNkYAqRYCpFYAlNIBcloByVYBNPYB1PYBMWYAUGYCRJYACQoAJLYC0tIDQpICW0oAaQ4D1CYAR5IDpb4CUZYCESoCRpIA_UoCaQoAaS4BUiYAktIBQkoACR4BhfYAtIkAZemADQpABJlgAiMwBekYAsvUAToSAIpzAE5cgDJ8wBPk4AiYkAxFiACPLACJJgFuQQDMgoA2U0ASLKATZfAGIsgCsmQASGoA89MA2jqAADBAE1-gCqqjmAFVXALDwgHD9QD4D4BEC0AGgSAAA5ANDAgAC7oA2B0yQz';
/** Both fields are built up by this frame, and the first attack is about to start. */
const OPENS_AT = 1400;

export function exampleMatch(): ViewedStudy {
  const read = readHash(ROUND);
  if (!read.ok) throw new Error(read.error.message);
  const { study, view } = read.value;
  const [chapter] = study.chapters;
  const line = lineInView(chapter, view);
  return {
    study: withTitle(study, t.exampleTitle),
    view: { ...view, ...cursorAt(line, timelineOf(chapter, line), OPENS_AT) }
  };
}
