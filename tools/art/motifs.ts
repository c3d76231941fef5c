import { type Brush, TURN } from './brush.ts';
import { along, blend, heading, steps } from './shapes.ts';

export function fern(b: Brush, x: number, y: number, length: number, lean: number, colours: string[]): void {
  const curve = [x, y, x + lean * length * 0.2, y - length, x + lean * length, y - length * (1 - Math.abs(lean) * 0.4)];
  b.limb(curve, length / 45, 1, colours[0]);
  for (const share of steps(14).slice(2)) {
    const size = length * 0.26 * (1.14 - share);
    for (const side of [-1, 1]) {
      b.leaf(
        ...along(curve, share),
        size,
        heading(curve, share) + side * 1.1,
        blend(colours, share + side * 0.12),
        0.2,
      );
    }
  }
}

export function tuft(b: Brush, x: number, y: number, height: number, colours: string[]): void {
  for (const share of steps(4)) {
    const lean = (share - 0.5) * height * b.range(0.6, 1.2);
    const tip = y - height * b.range(0.6, 1);
    b.limb([x + lean / 5, y, x + lean / 3, y - height / 2, x + lean, tip], height / 9, 0, b.pick(colours));
  }
}

export function bird(b: Brush, x: number, y: number, scale: number, colour: string): void {
  b.at(x, y, scale, b.range(-0.35, 0.35), () => {
    b.fill('M-30-8Q-12-20 0-3Q12-24 32-16Q14-13 3 5L-2 6Q-12-9-30-8Z', colour);
  });
}

/** A long cloud with a billowing top, lit from the first colour above to the last below. */
export function cloud(b: Brush, middle: number, y: number, width: number, colours: string[]): void {
  for (const [shift, size] of [
    [0, 1],
    [b.pick([-0.26, 0.26]), 0.62],
  ]) {
    const span = width * size;
    const base = y + (1 - size) * width * 0.12;
    let x = middle + shift * width - span * 0.6;
    let outline = `M${x - span * 0.2} ${base}`;
    let top = base - span * 0.02;
    outline += `L${x} ${top}`;
    for (const share of steps(7).slice(1)) {
      const stride = span * b.range(0.12, 0.22);
      x += stride;
      top = base - span * (0.02 + Math.sin(share * Math.PI) ** 2 * b.range(0.1, 0.17));
      outline += `A${stride * 0.62} ${stride * 0.56} 0 0 1 ${x} ${top}`;
    }
    outline += `L${x + span * 0.2} ${base}Q${middle} ${base + span * 0.04} ${middle + shift * width - span * 0.8} ${base}Z`;
    b.fill(outline, b.down(base - span * 0.22, base + span * 0.01, ...colours));
  }
}

export function flower(b: Brush, x: number, y: number, radius: number, petals: number, colours: string[]): void {
  const start = b.range(0, TURN);
  for (const share of steps(petals).slice(1)) {
    b.leaf(x, y, radius, start + share * TURN, b.across(0, 100, colours[1], colours[2]), 2.9 / petals);
  }
  b.dot(x, y, radius * 0.22, colours[0]);
}

/** A flower with five round petals. */
export function blossom(b: Brush, x: number, y: number, radius: number, colours: string[]): void {
  const start = b.range(0, TURN);
  for (const share of steps(5).slice(1)) {
    b.at(x, y, radius / 100, start + share * TURN, () => {
      b.fill('M0 0C40-62 112-48 96 0C112 48 40 62 0 0Z', b.across(0, 90, colours[1], colours[2]));
      b.line('M0 0H42', colours[0], 5);
    });
  }
  b.dot(x, y, radius * 0.17, colours[0]);
}

export function star(b: Brush, x: number, y: number, radius: number, colour: string): void {
  b.at(x, y, radius / 10, 0, () => b.fill('M0-10Q1-1 8 0Q1 1 0 10Q-1 1-8 0Q-1-1 0-10Z', colour));
}

export interface HouseColours {
  wall: string;
  roof: string;
  shade: string;
  windows: string[];
}

/** A gabled house, 70 wide, that stands on the origin with its shaded side to the right. */
export function house(b: Brush, floors: number, { wall, roof, shade, windows }: HouseColours): void {
  const eaves = -12 - floors * 30;
  const dark = blend([wall, shade], 0.55);
  b.cut(`M-35 6V${eaves}L0 ${eaves - 36}L76 ${eaves}V2L35 8Z`, dark);
  b.fill(`M-35 6V${eaves}L0 ${eaves - 36}L35 ${eaves}V8Z`, b.down(eaves, 30, wall, blend([wall, shade], 0.25)));
  b.fill(`M28 ${eaves - 52}h12v24h-12Z`, dark);
  b.line(`M27 ${eaves - 52}h14`, roof, 5);
  b.fill(`M0 ${eaves - 38}L45 ${eaves - 35}L83 ${eaves + 3}L37 ${eaves + 3}Z`, roof);
  b.line(`M-40 ${eaves + 2}L0 ${eaves - 36}L38 ${eaves + 1}`, blend([roof, '#ffffff'], 0.25), 7);
  b.dot(0, eaves - 10, 5, b.pick(windows));
  for (let floor = 0; floor < floors; floor++) {
    const top = eaves + 10 + floor * 30;
    for (const left of [-26, -6, 14, 49]) {
      if (left === -6 && floor === floors - 1) {
        b.fill('M-7 7V-14Q0-25 7-14V7Z', shade);
      } else {
        b.fill(`M${left} ${top}h12v17h-12Z`, b.pick(windows));
        b.line(`M${left + 6} ${top}v17m-6-9h12`, `${shade}90`, 1.3);
      }
    }
  }
}
