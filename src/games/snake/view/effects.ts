import './effects.css';
import $ from 'jquery';
import { clamp } from '../../../core/clamp.ts';
import { el } from '../../../ui/dom/elements.ts';
import { after } from '../../../ui/dom/lifetimes.ts';
import { tween } from '../../../ui/look/motion.ts';
import { ACROSS, DOWNWARD, placeOf } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import { angleOf, shortWay, TURN } from './canvas/brush.ts';

/** In milliseconds. */
const LENGTHS = { meal: 420, nearMiss: 480, newBest: 700, fullField: 850 };
const WIN_STARS = 28;

/** In cells from the field's top left corner. */
type Spot = [x: number, y: number];

interface Pose {
  /** In cells, along the piece's angle. */
  out?: number;
  size?: number;
  opacity: number;
}

interface Piece {
  /** Its class. A piece is one cell large, and the stylesheet draws it. */
  kind: string;
  spot: Spot;
  angle?: number;
  /** For a share of the effect's time, from 0 to 1. */
  pose(share: number): Pose;
}

const settle = (share: number): number => $.easing.settle(share);
const fade = (share: number): number => Math.min(1, 2.5 * (1 - share));

function middleOf({ field }: State, cell: number): Spot {
  const [x, y] = placeOf(field, cell);
  return [x + 0.5, y + 0.5];
}

const ring = (kind: string, spot: Spot, width: number): Piece => ({
  kind: `ring ${kind}`,
  spot,
  pose: (share) => ({ size: 0.8 + (width - 0.8) * settle(share), opacity: 0.9 * (1 - share) }),
});

/** Bits that fly apart, every other one less far. */
const burst = (kind: string, spot: Spot, angles: number[], reach: number): Piece[] =>
  angles.map((angle, index) => ({
    kind,
    spot,
    angle,
    pose: (share) => ({
      out: 0.35 + reach * (index % 2 ? 0.65 : 1) * settle(share),
      size: 1 - 0.5 * share,
      opacity: fade(share),
    }),
  }));

const allRound = (count: number, from = 0): number[] =>
  Array.from({ length: count }, (_, index) => from + (index * TURN) / count);

/**
 * Short flourishes over the field. They are small, take no touch and lie outside the canvas, which goes on painting
 * only the snake. Each takes the state as it is seen.
 */
export class Effects {
  private readonly layer = el('.snake-effects', { 'aria-hidden': 'true' });

  constructor(
    private readonly tray: JQuery,
    private readonly signal: AbortSignal,
  ) {
    tray.append(this.layer);
  }

  meal(state: State): void {
    const spot = middleOf(state, state.body[0]);
    // The score sets the crumbs' ways, so that no two meals in a row look alike.
    this.play(LENGTHS.meal, [ring('food', spot, 2), ...burst('crumb', spot, allRound(8, state.score), 1.2)]);
  }

  key(state: State): void {
    this.play(LENGTHS.meal, [ring('gold', middleOf(state, state.body[0]), 2.6)]);
  }

  /** Marks the side that the head of `before` was about to hit. The sparks trail behind, clear of the new way. */
  nearMiss(before: State, swerved: State): void {
    const { body, heading } = before;
    const [x, y] = middleOf(before, body[0]);
    const spot: Spot = [x + ACROSS[heading] / 2, y + DOWNWARD[heading] / 2];
    const angle = angleOf(heading);
    const swerve = shortWay(angleOf(swerved.heading) - angle);
    const backwards = [1.08, 1.25, 1.42, 1.6].map((share) => angle - swerve * share);
    const graze: Piece = { kind: 'graze', spot, angle, pose: (share) => ({ opacity: fade(share) }) };
    this.play(LENGTHS.nearMiss, [graze, ...burst('spark', spot, backwards, 1.7)], graze);
  }

  /** A golden frame says that this game is the best so far, or is won. */
  gild(isGolden: boolean): void {
    this.tray.toggleClass('gilded', isGolden);
  }

  newBest(state: State): void {
    const spot = middleOf(state, state.body[0]);
    this.gild(true);
    this.play(LENGTHS.newBest, [ring('gold', spot, 3.6), ...burst('star', spot, allRound(10), 2.4)]);
  }

  /** Stars light up all over the snake, in a wave from its head. */
  fullField(state: State): void {
    const { body, field } = state;
    const head = middleOf(state, body[0]);
    const stars = Array.from({ length: WIN_STARS }, (_, index): Piece => {
      const spot = middleOf(state, body[Math.floor((index * body.length) / WIN_STARS)]);
      const distance = Math.hypot(spot[0] - head[0], spot[1] - head[1]) / Math.hypot(field.width, field.height);
      const pose = (share: number): Pose => {
        const glow = Math.sin(Math.PI * clamp(2 * share - distance, 0, 1));
        return { size: glow * (1 + field.width / 10), opacity: Math.min(1, 3 * glow) };
      };
      return { kind: 'star', spot, angle: index, pose };
    });
    this.gild(true);
    this.play(LENGTHS.fullField, [ring('gold', head, 6), ...stars]);
  }

  /** With motion off, only `still` is shown, and it stands. */
  private play(length: number, moving: Piece[], still?: Piece): void {
    const pieces = $.fx.off ? moving.filter((piece) => piece === still) : moving;
    if (pieces.length === 0) return;
    // By the DOM's own calls, as jQuery's were measured to take most of the time that an effect adds to a frame.
    const elements = pieces.map(({ kind, spot: [x, y], angle = 0 }) => {
      const element = document.createElement('i');
      element.className = kind;
      element.style.cssText = `translate: ${100 * x - 50}% ${100 * y - 50}%; rotate: ${angle}rad`;
      return element;
    });
    const group = el('div', ...elements).appendTo(this.layer);
    const show = (share: number): void => {
      elements.forEach(({ style }, index) => {
        const { out = 0, size = 1, opacity } = pieces[index].pose(share);
        style.opacity = opacity.toFixed(3);
        style.transform = `translate(${(100 * out).toFixed(1)}%) scale(${size.toFixed(3)})`;
      });
    };
    show(0);
    if (!$.fx.off) tween(length, 'linear', show);
    after(length, this.signal, () => group.remove());
  }
}
