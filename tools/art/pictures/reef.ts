import { type Brush, TURN } from '../brush.ts';
import { along, blend, heading, steps } from '../shapes.ts';
import { crab, fish, INK, jellyfish, manta, PEARL, seahorse, turtle } from './reef-animals.ts';

function coral(b: Brush, x: number, y: number, length: number, angle: number, forks: number, colours: string[]): void {
  const [endX, endY] = [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
  b.line(
    `M${x} ${y}Q${endX} ${(y + endY) / 2 + length / 5} ${endX} ${endY}`,
    blend(colours, 1 - forks / 5),
    length * 0.2 + 1,
  );
  if (forks === 0) return;
  for (const side of [-1, 1]) {
    coral(b, endX, endY, length * b.range(0.66, 0.86), angle + side * b.range(0.25, 0.55), forks - 1, colours);
  }
}

function kelp(b: Brush, stalk: number[], colours: string[]): void {
  b.limb(stalk, 9, 3, colours[0]);
  for (const [index, share] of steps(20).entries()) {
    b.leaf(
      ...along(stalk, share),
      b.range(66, 96),
      heading(stalk, share) + (index % 2 ? 0.6 : -0.6),
      blend(colours, share + b.range(-0.2, 0.2)),
      0.2,
    );
  }
}

function water(b: Brush): void {
  b.wash(b.radial(400, -40, 1150, '#d8fce0', '#44ccc8', '#148cb0', '#14548c', '#1c2c6c'));
  b.dabs(90, [-80, 0, 1080, 100], ['#f0fff060', '#1490b040'], 150, 0, 0.07);
  for (const share of steps(6)) b.ray(380, -160, 0.7 + share * 1.4, b.range(0.025, 0.06), 1100, '#f0ffe030');
  for (const [y, colour] of [
    [720, '#1878a4'],
    [820, '#185c90'],
  ] as const) {
    for (const share of steps(11)) {
      const top = y - (share - 0.5) ** 2 * 700;
      b.blob(share * 1080, top + 170, 110, 190, colour, 0.2);
      coral(b, share * 1080, top, b.range(24, 44), -1.57, 3, [colour, colour]);
    }
  }
  const shoal = [40, 480, 120, 80, 500, 120, 760, 210];
  for (const share of steps(64)) {
    const [x, y] = along(shoal, share);
    b.at(x + b.range(-30, 30), y + b.range(-42, 42), b.range(0.7, 1.1), heading(shoal, share), () => {
      b.fill('M18 0Q2-12-12-1L-21-8V8L-12 1Q2 11 18 0Z', blend(['#ffe060', PEARL, '#146c9c', '#14548c'], share));
    });
  }
  b.fill('M0 900Q540 780 1080 900V1080H0Z', b.down(840, 1080, '#185c90', '#60a4ac', '#c8d4a8', '#f8dc9c'));
  b.dabs(60, [200, 890, 860, 1080], ['#fff8d070', '#58889840'], 90);
}

function corals(b: Brush): void {
  kelp(b, [40, 800, -40, 600, 110, 420, 20, 230], ['#0c4c58', '#289468', '#9cd060']);
  kelp(b, [1040, 800, 1120, 600, 960, 500, 1050, 330], ['#0c3c58', '#208468', '#6cb860']);
  for (const angle of [-2, -1.5, -1.1]) coral(b, 170, 820, 78, angle, 5, ['#a41c58', '#f04c54', '#ffb090']);
  for (const angle of [-2.1, -1.5]) coral(b, 900, 820, 72, angle, 5, ['#c8502c', '#fca42c', '#ffec90']);
  for (const [x, y, width] of [
    [60, 880, 170],
    [250, 930, 130],
    [1010, 860, 150],
    [830, 930, 130],
    [80, 1050, 200],
    [980, 1040, 190],
  ]) {
    b.cut(b.blobShape(x, y, width, 100, 0.2), b.down(y - 100, y + 80, '#7c549c', '#382c70', INK));
    b.scatter(22, [x - width * 0.7, y - 70, x + width * 0.7, y + 30], (spotX, spotY) =>
      b.blob(spotX, spotY, 7, 4, b.pick(['#c080c080', '#48c0b880']), 0.3),
    );
  }
  for (const [x, top] of [
    [985, 770],
    [1050, 800],
    [940, 830],
    [1005, 860],
  ]) {
    b.limb([1000 + (x - 1000) / 2, 970, x, 900, x, top], 24, 48, b.down(top, 970, '#e888d8', '#60308c'));
    b.blob(x, top, 25, 11, '#ffc4ec');
    b.blob(x, top, 17, 6, '#58246c');
  }
  for (const [x, y, width] of [
    [60, 815, 70],
    [105, 856, 56],
    [40, 890, 62],
  ]) {
    b.cut(
      `M${x - width} ${y}Q${x - 8} ${y + 22} ${x - 10} ${y + 56}h20Q${x + 8} ${y + 22} ${x + width} ${y}Z`,
      '#1c8484',
    );
    b.blob(x, y, width, 16, b.down(y - 16, y + 18, '#c4f4a0', '#48c0a0'), 0.14);
    for (const share of steps(13))
      b.line(`M${x} ${y}l${Math.cos(share * TURN) * width * 0.85} ${Math.sin(share * TURN) * 13}`, '#1c848470', 2);
  }
  for (const [x, y, colours] of [
    [250, 980, ['#a82c74', '#f884a0', '#ffe4d0']],
    [800, 1010, ['#14747c', '#50d4b0', '#e8ffc8']],
  ] as const) {
    for (let arm = 0; arm < 70; arm++) {
      const lean = b.range(-1, 1);
      const [tipX, tipY] = [x + lean * 120, y - (130 - arm) * (1 - lean ** 2 * 0.6)];
      b.limb(
        [x + lean * 40, y, x + lean * 50, tipY + 20, tipX, tipY],
        14,
        9,
        blend(colours, b.range(0, 0.55) + arm / 400),
      );
      b.dot(tipX, tipY, 5.5, colours[2]);
    }
    for (const shift of [-44, 40, -4])
      b.blob(x + shift, y + 10, 34, 19, b.down(y - 10, y + 30, '#8c68ac', '#382c70'), 0.2);
  }
  const dome = b.blobShape(80, 1040, 105, 80, 0.05);
  b.cut(dome, b.down(960, 1100, '#ffcc58', '#d8642c'));
  b.within(dome, () => {
    for (let cell = 1; cell < 90; cell++) {
      const reach = Math.sqrt(cell) * 13;
      const [x, y] = [80 + Math.cos(cell * 2.4) * reach, 1030 + Math.sin(cell * 2.4) * reach * 0.8];
      b.blob(x, y, 9, 7, '#ffe8a0a0');
      b.blob(x, y, 5, 4, '#b0482c');
    }
  });
  for (const x of [330, 350, 700, 725])
    b.limb(
      [x, 1090, x - 40, 1030, x + 40, 1000, x + b.range(-20, 20), b.range(920, 970)],
      16,
      1,
      b.pick(['#289468', '#6cb860']),
    );
  coral(b, 990, 1100, 50, -1.57, 4, ['#b8243c', '#ff7858']);
  for (const share of steps(5).slice(1)) {
    b.at(420, 1020, 1, share * TURN, () => {
      b.fill('M-6-17Q24-12 54 4Q58 12 46 12Q20 10-6 17Z', '#ec5838');
      for (const reach of [10, 22, 34, 45]) b.dot(reach, reach / 8, 3.6 - reach / 26, '#ffe0a8');
    });
  }
}

/** A turtle over a coral reef. */
export function reef(b: Brush): void {
  water(b);
  corals(b);
  b.at(510, 430, 1.4, -0.24, () => turtle(b));
  b.at(440, 70, 1, 0.2, () => manta(b));
  b.at(285, 275, 0.9, 0.1, () => seahorse(b));
  b.at(950, 150, 1, 0.2, () => jellyfish(b));
  b.at(815, 80, 0.5, -0.15, () => jellyfish(b));
  b.at(585, 1020, 1.1, 0, () => crab(b));
  b.at(380, 800, -1.15, 0.2, () => fish(b, '#ff7c1c', '#e85418', PEARL, 30));
  b.at(455, 900, -0.7, -0.1, () => fish(b, '#ff7c1c', '#e85418', PEARL, 30));
  b.at(600, 765, 1.1, -0.1, () => fish(b, '#ffdc38', '#ffb020', '#2c64c8', 48));
  b.at(860, 500, -0.85, 0.1, () => fish(b, '#f068a0', '#ffd860', '#ffd860', 36));
  b.at(650, 885, 0.6, 0.1, () => fish(b, '#8c5cd8', '#ffdc38', '#7cf0e0', 30));
  b.at(440, 665, 0.55, -0.2, () => fish(b, '#7cf0e0', '#f068a0', '#f068a0', 34));
  b.at(110, 130, 0.75, 0.2, () => fish(b, '#ffdc38', '#ff9020', PEARL, 44));
  for (const trail of [
    [830, 290, 880, 220, 690, 140, 700, 30],
    [215, 520, 170, 470, 250, 420, 200, 370],
  ]) {
    for (const share of steps(6)) {
      const bubble = b.blobShape(...along(trail, share), 4 + share * 9, 4 + share * 9, 0.03);
      b.fill(bubble, '#ffffff30');
      b.line(bubble, '#f0fff8c0', 2);
    }
  }
}
