import { el } from '../../../../ui/dom/elements.ts';
import { themeColours } from '../../../../ui/look/theme.ts';
import { PATTERNS, type Pattern } from '../../settings.ts';
import type { Marks } from '../marks.ts';
import type { Area } from './area.ts';
import type { Shape } from './shape.ts';

const OWN_COLOURS =
  'field check body side spot eye pupil food leaf trim wall ghost way cross lcd lcd-ink poison crate slat iron';
const SHARED_COLOURS = 'shade gold plum blue';

export type Palette = Record<string, string>;

export function readPalette(): Palette {
  const snakes = ['second', ...PATTERNS.slice(1)].flatMap((name) => [name, `${name}-side`, `${name}-spot`]);
  const [own, shared] = [[...OWN_COLOURS.split(' '), ...snakes], SHARED_COLOURS.split(' ')];
  const colours = themeColours([...own.map((name) => `--snake-${name}`), ...shared.map((name) => `--${name}`)]);
  return Object.fromEntries([...own, ...shared].map((name, index) => [name, colours[index]]));
}

interface Figure {
  snake: Shape;
  /** The way that the head points, in radians. */
  facing: number;
}

/** All that one frame shows. */
export interface Snapshot extends Figure {
  /** A duel's second snake. */
  second?: Figure;
  ghost?: Shape;
  /** The first snake's, where it is not the usual one. */
  pattern?: Pattern;
  /** Milliseconds, for whatever moves by itself. It stands at 0 when motion is off. */
  time: number;
  /** How far a crash has played out, from 0 to 1. */
  impact: number;
  marks: Marks;
}

/** Paints all that shows in an area, and may paint beyond it. */
export type Look = (brush: Brush, snapshot: Snapshot, area: Area) => void;

/** Paints one thing about the origin. */
export type Painter = (brush: Brush) => void;

export const TURN = 2 * Math.PI;

export const angleOf = (heading: number): number => ((heading - 1) * TURN) / 4;
export const shortWay = (angle: number): number => angle - TURN * Math.round(angle / TURN);

/** Simple shapes in the theme's colours, measured in cells. */
export class Brush {
  private readonly paths: Record<string, Path2D> = {};
  private readonly stamps: Record<string, HTMLCanvasElement> = {};

  constructor(
    readonly context: CanvasRenderingContext2D,
    private palette: Palette,
    /** Device pixels a cell. */
    readonly scale: number,
  ) {}

  dip(colour: string): CanvasRenderingContext2D {
    this.context.fillStyle = this.palette[colour];
    return this.context;
  }

  oval(colour: string, x: number, y: number, across: number, upright = across, tilt = 0): void {
    const context = this.dip(colour);
    context.beginPath();
    context.ellipse(x, y, across, upright, tilt, 0, TURN);
    context.fill();
  }

  /** A square about the origin, with rounded corners. */
  tile(colour: string, half: number, rounding: number, y = 0): void {
    const context = this.dip(colour);
    context.beginPath();
    context.roundRect(-half, y - half, 2 * half, 2 * half, half * rounding);
    context.fill();
  }

  /** Strokes an SVG path. */
  line(colour: string, width: number, path: string): void {
    const { context } = this;
    context.strokeStyle = this.palette[colour];
    context.lineWidth = width;
    context.lineCap = context.lineJoin = 'round';
    context.stroke(this.pathOf(path));
  }

  /** Fills an SVG path. */
  shape(colour: string, path: string): void {
    this.dip(colour).fill(this.pathOf(path));
  }

  /** Paints with the origin at a point. */
  at(x: number, y: number, paint: () => void, size = 1, angle = 0): void {
    const { context } = this;
    context.save();
    const cos = size * Math.cos(angle);
    const sin = size * Math.sin(angle);
    context.transform(cos, sin, -sin, cos, x, y);
    paint();
    context.restore();
  }

  /** Paints with another snake's colours in place of the usual one's. */
  asSnake(name: string, paint: () => void): void {
    const { palette } = this;
    this.palette = { ...palette, body: palette[name], side: palette[`${name}-side`], spot: palette[`${name}-spot`] };
    paint();
    this.palette = palette;
  }

  /** Copies a picture of one cell to a point. It is painted only the first time, and known by its name after that. */
  stamp(name: string, paint: Painter, x: number, y: number): void {
    this.stamps[name] ??= this.pictureOf(paint);
    const { context, scale } = this;
    // At its own size and on whole pixels, a copy needs no filtering.
    context.imageSmoothingEnabled = false;
    context.drawImage(
      this.stamps[name],
      Math.round((x - 0.5) * scale) / scale,
      Math.round((y - 0.5) * scale) / scale,
      1,
      1,
    );
  }

  private pictureOf(paint: Painter): HTMLCanvasElement {
    const { scale } = this;
    const canvas = el('canvas', { width: scale, height: scale })[0] as HTMLCanvasElement;
    const context = canvas.getContext('2d');
    context?.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
    if (context) paint(new Brush(context, this.palette, scale));
    return canvas;
  }

  private pathOf(path: string): Path2D {
    this.paths[path] ??= new Path2D(path);
    return this.paths[path];
  }
}
