import { el, fill } from '../../../ui/dom/elements.ts';
import { NOWHERE, neighbour, placeOf } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import { t } from '../texts/index.ts';

export function crashText({ field, body, heading }: State): string {
  const cell = neighbour(field, body[0], heading);
  return cell === NOWHERE ? t.hitRim : body.includes(cell) ? t.hitSelf : t.hitWall;
}

/** Two lines about the field's middle, before and after play. They part where they would hide the head. */
export function showMessage(message: JQuery, state: State): void {
  const { status, field, body, halt } = state;
  message.empty();
  if (status === 'playing') return;
  const rule = field.mode === 'classic' ? t.steerHelp : t.modeRules[field.mode];
  const ending = status === 'won' ? t.full : halt === 'crashed' ? crashText(state) : '';
  const [title, note] =
    status === 'ready' ? [t.start, rule] : [status === 'won' ? t.won : t.over, `${ending}\n${t.again}`];
  const offCentre = Math.abs(placeOf(field, body[0])[1] + 0.5 - field.height / 2);
  fill(message, el('strong', title), el('span', note.trim())).css('--off-centre', String(offCentre));
}
