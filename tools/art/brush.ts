import { type Canvas, createCanvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { Random } from '../../src/core/random.ts';
import { blend, type Point, smooth, taper } from './shapes.ts';

const SIDE = 1080;
export const TURN = Math.PI * 2;

export type Paint = SKRSContext2D['fillStyle'];
/** A path, or SVG path data. */
export type Shape = Path2D | string;
type Box = readonly [left: number, top: number, right: number, bottom: number];

const pathOf = (shape: Shape): Path2D => (typeof shape === 'string' ? new Path2D(shape) : shape);

/** A square sheet and the gouache and cut-paper strokes that every picture shares. */
export class Brush {
  readonly canvas: Canvas = createCanvas(SIDE, SIDE);
  readonly context: SKRSContext2D = this.canvas.getContext('2d');
  private readonly random: Random;

  constructor(seed: number) {
    this.random = new Random(seed);
    this.context.lineCap = 'round';
    this.context.lineJoin = 'round';
  }

  range(least: number, most: number): number {
    return least + this.random.fraction() * (most - least);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }

  scatter(count: number, [left, top, right, bottom]: Box, draw: (x: number, y: number) => void): void {
    const spots = Array.from({ length: count }, (): Point => [this.range(left, right), this.range(top, bottom)]);
    // Far ones first, so that near ones overlap them.
    for (const [x, y] of spots.sort((one, other) => one[1] - other[1])) draw(x, y);
  }

  gradient(from: Point, to: Point, ...colours: string[]): Paint {
    const gradient = this.context.createLinearGradient(...from, ...to);
    for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
    return gradient;
  }

  down(top: number, bottom: number, ...colours: string[]): Paint {
    return this.gradient([0, top], [0, bottom], ...colours);
  }

  across(left: number, right: number, ...colours: string[]): Paint {
    return this.gradient([left, 0], [right, 0], ...colours);
  }

  radial(x: number, y: number, radius: number, ...colours: string[]): Paint {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
    return gradient;
  }

  wash(paint: Paint): void {
    this.fill(`M0 0H${SIDE}V${SIDE}H0Z`, paint);
  }

  fill(shape: Shape, paint: Paint): void {
    this.context.fillStyle = paint;
    this.context.fill(pathOf(shape));
  }

  line(shape: Shape, paint: Paint, width: number): void {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.stroke(pathOf(shape));
  }

  /** A shape cut from paper: it casts a soft shadow on what lies behind it. */
  cut(shape: Shape, paint: Paint, shadow = '#1a0a2050'): void {
    this.context.save();
    this.context.shadowColor = shadow;
    this.context.shadowBlur = 14;
    this.context.shadowOffsetY = 3;
    this.fill(shape, paint);
    this.context.restore();
  }

  within(shape: Shape, draw: () => void): void {
    this.context.save();
    this.context.clip(pathOf(shape));
    draw();
    this.context.restore();
  }

  /** Draws about a new origin. A negative scale mirrors left and right. */
  at(x: number, y: number, scale: number, angle: number, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    this.context.scale(scale, Math.abs(scale));
    draw();
    this.context.restore();
  }

  blobShape(x: number, y: number, width: number, height: number, rough = 0.1): Path2D {
    const points = Array.from({ length: 10 }, (_, index): Point => {
      const reach = 1.06 + this.range(-rough, rough);
      return [x + Math.cos((index * TURN) / 10) * width * reach, y + Math.sin((index * TURN) / 10) * height * reach];
    });
    return smooth(points);
  }

  blob(x: number, y: number, width: number, height: number, paint: Paint, rough = 0.1): void {
    this.fill(this.blobShape(x, y, width, height, rough), paint);
  }

  dot(x: number, y: number, radius: number, paint: Paint): void {
    this.blob(x, y, radius, radius, paint, 0.025);
  }

  glow(x: number, y: number, radius: number, colour: string, strength = 1): void {
    this.context.save();
    this.context.globalAlpha = strength;
    this.context.fillStyle = this.radial(x, y, radius, ...['ff', '90', '40', '14', '00'].map((end) => colour + end));
    this.context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
    this.context.restore();
  }

  ray(x: number, y: number, angle: number, spread: number, length: number, colour: string): void {
    this.at(x, y, 1, angle, () => {
      const paint = this.across(0, length, colour, colour, `${colour.slice(0, 7)}00`);
      this.fill(`M0 0L${length} ${-spread * length}V${spread * length}Z`, paint);
    });
  }

  leaf(x: number, y: number, length: number, angle: number, paint: Paint, plump = 0.36): void {
    const belly = plump * 100;
    const shape = `M0 0C20 ${-belly} 65 ${-belly} 100 0C70 ${belly * 0.8} 25 ${belly} 0 0Z`;
    this.at(x, y, length / 100, angle, () => this.fill(shape, paint));
  }

  limb(curve: readonly number[], from: number, to: number, paint: Paint): void {
    this.fill(taper(curve, from, to), paint);
  }

  /** Loose strokes of thin paint, all leaning one way. */
  dabs(count: number, box: Box, colours: readonly string[], length: number, angle = 0, plump = 0.08): void {
    this.scatter(count, box, (x, y) => {
      this.leaf(x, y, length * this.range(0.5, 1.4), angle + this.range(-0.06, 0.06), this.pick(colours), plump);
    });
  }

  /** Dry-brush marks over the finished picture, so that its gradients look painted. */
  dryBrush(): void {
    this.context.save();
    this.context.globalCompositeOperation = 'soft-light';
    this.scatter(1500, [-40, 0, SIDE, SIDE + 30], (x, y) => {
      const paint = this.pick(['#fff4dc12', '#20102812']);
      const angle = Math.sin(x / 170) * 0.5 + Math.cos(y / 130) * 0.4;
      for (let bristle = 0; bristle < 4; bristle++) {
        this.leaf(x + this.range(-8, 8), y + bristle * 6, this.range(20, 60), angle, paint, 0.07);
      }
    });
    this.context.restore();
  }

  /** A mass of leaves, shaded from the first colour below to the last on top. */
  foliage(x: number, y: number, radius: number, colours: readonly string[], leafLength: number): void {
    this.blob(x, y, radius * 0.74, radius * 0.46, this.down(y - radius, y + radius / 2, colours[1], colours[0]), 0.2);
    for (let left = (radius / leafLength) ** 2 * 11; left > 0; left--) {
      const angle = this.range(0, TURN);
      const reach = this.range(0, 1) ** 0.4 * radius * 0.92;
      const drop = Math.sin(angle) * reach * 0.62;
      const light = 0.5 - (drop / radius) * 0.8 + this.range(-0.25, 0.25);
      const length = leafLength * this.range(0.7, 1.25);
      this.leaf(x + Math.cos(angle) * reach, y + drop, length, angle + this.range(-0.7, 0.7), blend(colours, light));
    }
  }
}
