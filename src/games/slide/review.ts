import { UNDO } from '../../core/log.ts';
import type { Replay } from '../../core/replay.ts';
import type { Moment } from '../../ui/game.ts';
import { askEngine } from './engine.ts';
import { applyMoves, type Tiles, tileMovedBy } from './position.ts';
import { movesBetween, type Setup, type State } from './rules.ts';
import { t } from './texts/index.ts';

/** More marks than this could not be told apart on the replay's bar. */
const MOST_MOMENTS = 24;

/** One moment for each stretch of moves that led away from the goal. Its places are the wrong tile and the better. */
export async function review(replay: Replay<Setup, State>, signal: AbortSignal): Promise<Moment[]> {
  const slides = [...replay.pairs()].flatMap(([before, after]) => {
    const push = movesBetween(before.head.state, after.head.state);
    return Array.from(push, (move, index) => ({
      move,
      before,
      pushed: push.slice(0, index),
      isUndo: after.action === UNDO,
    }));
  });
  const game = { tiles: replay.at(0).head.state.tiles, moves: slides.map(({ move }) => move).join('') };
  const verdicts = await askEngine('review', game, signal).catch(() => []);
  const isAway = (index: number): boolean => verdicts[index]?.kind === 'away' && !slides[index].isUndo;

  const detours = verdicts.flatMap((verdict, index) => {
    if (verdict.kind !== 'away' || !verdict.better || !isAway(index) || isAway(index - 1)) return [];
    let length = 1;
    while (isAway(index + length)) length++;
    const { move, before, pushed } = slides[index];
    const tiles = applyMoves(before.head.state.tiles, pushed) as Tiles;
    const [wrong, better] = [move, verdict.better].map((way) => tileMovedBy(tiles, way));
    const advice = pushed ? t.pushedTooFar(wrong) : t.better(better, t.ways[verdict.better]);
    const text = `${t.ledAway(wrong, length)} ${advice}`;
    const moment: Moment = { step: before.index, tone: 'bad', text, places: pushed ? [wrong] : [wrong, better] };
    return [{ length, moment }];
  });
  return detours
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_MOMENTS)
    .map(({ moment }) => moment)
    .sort((a, b) => a.step - b.step);
}
