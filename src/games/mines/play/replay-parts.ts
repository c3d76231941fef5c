import type { ReplayParts } from '../../../ui/game/game.ts';
import { readPath } from '../formats/replays/pointer-path.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { PointerTrail } from '../view/pointer-trail.ts';
import type { MinesRenderer } from '../view/renderer.ts';
import { detailsOf } from './details.ts';
import { rawvfItem } from './export.ts';

export const replayParts: ReplayParts<Setup, State, MinesRenderer> = {
  details: ({ run, replay: { end } }) => detailsOf(end.head.state, run),
  tools: ({ run }, signal) => [rawvfItem(run, signal)],
  followPath({ setup, source }, renderer) {
    const trail = new PointerTrail(readPath(source?.path ?? '', setup), renderer);
    return (time) => trail.draw(time);
  },
};
