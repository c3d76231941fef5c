import { type Brush, TURN } from '../brush.ts';
import { blossom, fern, flower } from '../motifs.ts';
import { along, blend, heading, type Point, smooth, steps } from '../shapes.ts';

const IVORY = '#fff6e4';
const INK = '#14242c';
const GREENS = ['#1c5844', '#4c9848', '#c0d860'];

function koi(b: Brush, spine: number[], girth: number, skin: string, patches: string[]): void {
  const flank = (share: number, side: number): Point => {
    const [x, y] = along(spine, share);
    const angle = heading(spine, share);
    const half = side * girth * (0.13 + 0.87 * Math.sin(Math.PI * share ** 0.55) ** 1.1 + 0.14 * (1 - share));
    return [x - Math.sin(angle) * half, y + Math.cos(angle) * half];
  };
  const fin = (share: number, side: number, size: number, spread: number): void => {
    b.at(...flank(share, side * 0.75), (girth * size) / 100, heading(spine, share) + side * spread, () => {
      b.fill('M0-8C40-40 90-36 112-14Q92 0 98 22C60 36 24 22 0 8Z', b.across(0, 110, skin, `${skin}70`));
      b.line('M4 0Q50-24 100-16M4 0Q50-8 90 0M4 0Q50 16 90 18', `${patches[0]}60`, 2);
    });
  };
  const body = smooth([
    ...steps(30).map((share) => flank(share, 1)),
    ...steps(30).map((share) => flank(1 - share, -1)),
  ]);
  b.at(16, 26, 1, 0, () => b.fill(body, '#04243848'));
  for (const side of [-1, 1]) {
    fin(0.22, side, 1.35, 0.95);
    fin(0.58, side, 0.8, 0.65);
    fin(0.97, side, 2, 0.36);
  }
  for (const side of [-1, 1])
    b.limb([...flank(0.01, side), ...flank(0.01, side * 2.2), ...flank(0.08, side * 1.7)], girth / 14, 1, skin);
  b.cut(body, skin);
  b.within(body, () => {
    for (const [index, share] of [0.1, 0.32, 0.42, 0.62, 0.8].entries()) {
      const size = girth * (index === 0 ? 0.45 : 0.8 - share * 0.25);
      const side = index === 0 ? 0 : b.range(-0.6, 0.6);
      for (let spot = 0; spot < 9; spot++) {
        const radius = size * b.range(0.3, 0.62);
        b.blob(
          ...flank(share + b.range(-0.045, 0.045), side + (b.range(-0.8, 0.8) * size) / girth),
          radius,
          radius,
          patches[index % patches.length],
          0.2,
        );
      }
    }
    for (const [row, share] of steps(22).slice(5).entries()) {
      for (const side of [-0.8, -0.4, 0, 0.4]) {
        b.at(...flank(share, side + (row % 2) * 0.2 + 0.1), girth / 55, heading(spine, share), () =>
          b.line('M0-9Q11 0 0 9', '#b8784848', 1.6),
        );
      }
    }
    b.line(body, '#40485830', girth * 0.3);
  });
  b.limb([...flank(0.33, 0), ...flank(0.5, 0.2), ...flank(0.68, 0)], girth / 7, 1, `${IVORY}c0`);
  for (const side of [-1, 1]) b.dot(...flank(0.06, side * 0.8), girth / 11, INK);
}

function lilyPad(b: Brush, x: number, y: number, radius: number): void {
  const rim = steps(18).map((share): Point => {
    const reach = b.range(96, 104);
    return [Math.cos(0.14 + share * 6) * reach, Math.sin(0.14 + share * 6) * reach];
  });
  const tone = b.range(0.3, 0.8);
  b.blob(x + 10, y + 16, radius * 0.96, radius * 0.96, '#04243840', 0.02);
  b.at(x, y, radius / 100, b.range(0, TURN), () => {
    const pad = smooth([[4, 0], [4, 0], rim[0], ...rim, rim[18]]);
    b.cut(pad, b.radial(0, 0, 110, blend(GREENS, tone + 0.25), blend(GREENS, tone - 0.15)));
    b.line(pad, '#d8e488', 2.5);
    for (const [endX, endY] of rim.filter((_, index) => index % 2))
      b.limb([0, 0, endX / 2 + 5, endY / 2, endX * 0.9, endY * 0.9], 3.5, 0.5, '#e4f0a080');
  });
}

function lotus(b: Brush, x: number, y: number, radius: number, colour: string): void {
  b.glow(x + 6, y + 10, radius * 1.6, '#042438');
  for (const share of [0, 0.35, 0.7]) {
    flower(b, x, y, radius * (1 - share * 0.62), 10 - Math.round(share * 4), [
      '#ffc830',
      blend([colour, '#8c2458'], 0.4 - share / 2),
      blend([colour, IVORY], 0.55 + share / 2),
    ]);
  }
  flower(b, x, y, radius * 0.28, 12, ['#f09018', '#ffb020', '#ffe860']);
}

function frog(b: Brush): void {
  for (const side of [-1, 1]) {
    b.at(0, 0, side, 0, () => {
      b.line('M10 26L38 6L30 38l14 6m-14-6l8 13M16-10l16-8l4-14m-4 14l13-6', '#c8a020', 8);
    });
  }
  b.cut('M0-42C26-38 28 16 0 36C-28 16-26-38 0-42Z', b.down(-40, 36, '#f8e050', '#d09c20'));
  for (const x of [-13, 13]) {
    b.dot(x, -30, 8, IVORY);
    b.dot(x, -31, 4.5, INK);
    b.blob(x / 2, x / 2, 4, 6, '#6c7420');
  }
}

function dragonfly(b: Brush): void {
  for (const angle of [-0.25, 0.25, 2.89, 3.39]) b.leaf(0, 0, 74, angle, '#f0fcffc0', 0.17);
  b.limb([0, -14, 0, 30, 4, 76], 12, 4, '#e83c34');
  b.dot(0, -17, 8, '#8c2034');
}

function pond(b: Brush): void {
  b.wash(b.gradient([120, 0], [900, 1080], '#7cd0bc', '#208c94', '#105470', '#142c54'));
  b.scatter(170, [0, 0, 1080, 1080], (x, y) =>
    b.blob(x, y, b.range(14, 36), b.range(12, 24), b.pick(['#0c345028', '#90e0c820']), 0.2),
  );
  b.glow(500, 500, 420, '#70e0d0', 0.35);
  for (let stroke = 0; stroke < 90; stroke++) {
    const [radius, start] = [b.range(60, 680), b.range(0, TURN)];
    const arc = steps(3).flatMap((share) => [
      540 + Math.cos(start + share * 0.8) * radius,
      540 + Math.sin(start + share * 0.8) * radius,
    ]);
    b.limb(arc, 0, b.range(2, 7), b.pick(['#d0fff060', '#08305040']));
  }
}

function cherryBough(b: Brush): void {
  const boughs = [
    [1100, 60, 900, 170, 760, 20, 520, 90],
    [1000, 100, 960, 200, 1040, 260, 960, 370],
    [860, 100, 830, 160, 780, 170, 740, 200],
  ];
  for (const [index, bough] of boughs.entries()) b.limb(bough, 36 - index * 12, 4, '#44242c');
  for (const bough of boughs) {
    for (const share of steps(12)) {
      const [x, y] = along(bough, share);
      b.leaf(x, y, 50, b.range(0, TURN), '#b0a848', 0.26);
      blossom(b, x + b.range(-36, 36), y + b.range(-40, 40), b.range(22, 33), [
        '#c83464',
        '#f4789c',
        b.pick(['#ffe8ec', '#ffc4d4']),
      ]);
    }
  }
}

/** A koi pond from above, in spring. */
export function garden(b: Brush): void {
  pond(b);
  koi(b, [600, 960, 680, 990, 760, 930, 830, 960], 27, '#f8783c', [IVORY]);
  koi(b, [430, 90, 380, 60, 320, 130, 250, 90], 22, '#34405c', ['#f8902c']);
  koi(b, [900, 430, 960, 500, 900, 580, 960, 650], 29, '#ffd050', [IVORY, '#f8a028']);
  koi(b, [660, 310, 460, 210, 270, 330, 300, 560], 66, IVORY, ['#e83420']);
  koi(b, [410, 750, 600, 860, 780, 740, 745, 520], 62, '#ff9828', ['#e84c1c', IVORY, IVORY]);
  for (const radius of [26, 52, 84])
    b.line(b.blobShape(530, 530, radius, radius, 0.02), '#e0fff470', 3.5 - radius / 50);
  for (const [x, y, radius] of [
    [70, 90, 125],
    [170, 250, 76],
    [30, 350, 70],
    [90, 540, 88],
    [1010, 800, 100],
    [970, 1010, 125],
    [870, 850, 48],
    [420, 990, 84],
    [1060, 500, 52],
  ]) {
    lilyPad(b, x, y, radius);
  }
  lotus(b, 130, 165, 100, '#f8709c');
  lotus(b, 960, 900, 92, '#f8c8d8');
  lotus(b, 540, 540, 44, '#f8709c');
  b.at(90, 545, 1.05, 0.9, () => frog(b));
  b.fill('M0 740Q220 800 320 1080H0Z', '#1c3c38');
  for (const [x, y, size] of [
    [30, 740, 66],
    [140, 800, 60],
    [220, 890, 56],
    [275, 985, 52],
    [300, 1070, 50],
    [215, 815, 20],
  ]) {
    b.cut(
      b.blobShape(x, y, size, size * 0.85, 0.16),
      b.gradient([x - size, y - size], [x + size, y + size], '#f0e0bc', '#a09c94', '#4c5468'),
    );
  }
  for (const lean of [-0.3, 0.1, 0.5, 0.9]) b.at(0, 1080, 1, 0.4, () => fern(b, 0, 0, 290, lean, GREENS));
  for (const [x, y] of [
    [50, 900],
    [150, 960],
    [60, 1020],
    [180, 1050],
  ]) {
    blossom(b, x, y, 52, ['#ffd848', '#38248c', '#a888f0']);
    blossom(b, x, y, 24, ['#ffd848', IVORY, '#d0b8ff']);
  }
  cherryBough(b);
  b.at(290, 790, 0.9, 0.7, () => dragonfly(b));
  b.scatter(30, [420, 120, 1060, 760], (x, y) => b.leaf(x, y, 17, b.range(0, TURN), '#ffd4e0', 0.5));
}
