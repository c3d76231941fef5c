import { type Brush, TURN } from '../brush.ts';
import { bird, fern, tuft } from '../motifs.ts';
import { along, blend, steps, taper } from '../shapes.ts';
import { fox, hedgehog, owl, stag, toadstool, woodpecker } from './forest-animals.ts';

const GOLD = ['#c96a14', '#f0a21e', '#ffd75a'];
const RUST = ['#8c2a1c', '#d5531b', '#f98f2c'];
const WINE = ['#4e1830', '#9c2030', '#dd4430'];
const MOSS = ['#2c4038', '#66782c', '#bdb03e'];
const MAPLE = 'M0 10L-9 9L-7 5L-14-2L-9-3L-10-8L-4-5L-5-12L-2-11L0-17L2-11L5-12L4-5L10-8L9-3L14-2L7 5L9 9L1 8V16H0Z';

function distantWoods(b: Brush): void {
  b.wash(b.radial(470, 450, 720, '#fff9d8', '#ffdf8e', '#e8ae62', '#7f9482', '#3f666c'));
  for (const [depth, count] of [
    [0.2, 30],
    [0.45, 18],
    [0.8, 11],
  ]) {
    const foot = 590 + depth * 90;
    const tone = (x: number): string =>
      blend(['#fbd98c', '#dc9448', '#77705c', '#2f5058'], depth * 0.5 + Math.abs(x - 470) / 1050);
    for (const share of steps(count)) {
      const x = share * 1080 + b.range(-24, 24);
      if (Math.abs(x - 470) < 50 + depth * 130) continue;
      const trunk = [x, foot + 30, x + b.range(-26, 26), 380, x + (470 - x) * 0.1, 0];
      b.limb(trunk, 8 + depth * 24, 3 + depth * 10, tone(x));
      for (const side of [-1, 1]) {
        const [forkX, forkY] = along(trunk, b.range(0.3, 0.6));
        b.limb(
          [forkX, forkY, forkX + side * 50, forkY - 40, forkX + side * 70, forkY - 150],
          3 + depth * 8,
          1,
          tone(x),
        );
      }
      const leaves = b.pick([GOLD, GOLD, RUST]).map((colour) => blend(['#ffe096', colour], 0.2 + depth * 0.75));
      b.foliage(x, b.range(170, 300) + Math.abs(x - 470) * 0.16, b.range(65, 100), leaves, 19);
    }
    b.fill(
      `M0 ${foot - 50}Q250 ${foot - 50} 470 ${foot}Q800 ${foot - 10} 1080 ${foot - 70}V1080H0Z`,
      b.across(0, 1080, ...steps(8).map((share) => tone(share * 1080))),
    );
    b.glow(470, 490, 330, '#fff6cc', 0.6);
  }
}

function floor(b: Brush): void {
  b.fill(
    'M0 670Q240 630 470 664T1080 650V1080H0Z',
    b.radial(480, 640, 700, '#ffd060', '#e58a26', '#a83e1e', '#4e1c2c'),
  );
  b.dabs(170, [-60, 680, 1080, 1080], ['#ffc04a55', '#6a1e2644', '#7a7a2c66'], 130);
  b.scatter(520, [0, 690, 1080, 1080], (x, y) => {
    b.leaf(x, y, (y - 560) / 17, b.range(-0.6, 0.6), b.pick([...RUST, ...GOLD.slice(0, 2), WINE[1]]));
  });
  const stream =
    'M490 662C400 690 580 700 500 745C440 778 300 790 292 870C288 950 380 980 300 1080H640C680 980 480 930 478 870C476 812 640 790 612 730C596 692 470 690 516 662Z';
  b.cut(
    'M1080 740C900 700 740 730 640 770C560 810 470 850 480 900L600 1010C760 1020 940 970 1080 930Z',
    b.down(720, 1010, '#94902e', '#46602f', '#1e3836'),
  );
  b.dabs(260, [600, 790, 1080, 960], ['#b4b44890', '#1e383670'], 20, -1.4, 0.12);
  b.dabs(30, [620, 780, 1040, 990], [...GOLD, RUST[1]], 20, 0.3, 0.36);
  b.at(0, -7, 1, 0, () => b.fill(stream, b.down(660, 900, '#c9781e00', '#5a2c28')));
  b.fill(stream, b.down(660, 1080, '#fffbe0', '#b5dcc0', '#4aa0a0', '#1f5a6e'));
  b.within(stream, () => {
    b.dabs(120, [230, 690, 640, 1080], ['#fff6d0b0', '#1f6a7c60', '#ffd06090'], 70, 0, 0.06);
  });
  for (const [x, y] of [
    [310, 812],
    [350, 790],
    [282, 905],
    [300, 960],
    [320, 1020],
    [500, 900],
    [530, 945],
    [580, 985],
    [500, 738],
    [560, 815],
  ]) {
    tuft(b, x, y, (y - 560) / 7, MOSS);
  }
  for (const [x, y, size] of [
    [300, 840, 30],
    [372, 905, 25],
    [470, 930, 32],
    [598, 770, 20],
    [432, 768, 17],
    [622, 1030, 44],
  ]) {
    b.blob(x, y + size * 0.4, size * 1.3, size * 0.3, '#173c5080');
    b.blob(x, y, size, size * 0.6, b.down(y - size * 0.6, y + size * 0.5, '#d8cc7c', '#77765e', '#3e4050'), 0.16);
  }
  for (const [x, y, colours] of [
    [210, 665, MOSS],
    [110, 690, WINE],
    [310, 668, GOLD],
    [720, 670, WINE],
    [930, 700, MOSS],
    [850, 672, MOSS],
    [1020, 690, GOLD],
  ] as const) {
    b.foliage(x, y, 40 + Math.abs(x - 480) / 10, colours, 18);
  }
}

function birch(b: Brush, trunk: number[], width: number): void {
  const shape = taper(trunk, width, width * 0.55);
  b.cut(shape, '#fbedd0');
  b.within(shape, () => {
    b.limb(
      trunk.map((value, index) => (index % 2 ? value : value + width * 0.42)),
      width * 0.7,
      width * 0.6,
      '#b99c90',
    );
    for (const share of steps(24)) {
      const [x, y] = along(trunk, share + b.range(-0.015, 0.015));
      b.leaf(
        x + b.pick([-0.75, 0]) * width,
        y,
        width * b.range(0.5, 0.9),
        b.range(-0.2, 0.1),
        '#43262c',
        b.range(0.08, 0.26),
      );
    }
  });
  tuft(b, trunk[0], trunk[1] + 8, 54, MOSS);
}

function oak(b: Brush): void {
  const bark = b.across(0, 330, '#28162a', '#472230', '#6e3426');
  const trunk =
    'M-20 900C50 830 60 700 52 540C46 380 10 240-10 120L-10 0H90C100 120 130 200 150 300C176 440 150 600 172 740C182 810 220 850 268 880Q190 884 150 860L130 910L84 872Z';
  b.limb([120, 400, 200, 300, 330, 380, 430, 250], 50, 6, bark);
  b.limb([90, 250, 220, 90, 420, 190, 660, 70], 62, 6, bark);
  b.cut(trunk, bark);
  b.within(trunk, () => {
    b.dabs(110, [0, -40, 200, 860], ['#1c0e2060', '#8e4a3060'], 150, 1.5, 0.04);
    b.limb([156, 380, 166, 560, 130, 790, 262, 878], 2, 20, '#d0783470');
    b.blob(108, 590, 27, 44, '#7c4030');
    b.blob(106, 592, 19, 35, '#190c1a');
    for (const x of [98, 113]) b.dot(x, 596, 3.5, '#ffd75a');
  });
  b.limb([440, 134, 540, 150, 600, 170, 660, 190], 12, 2, bark);
  for (const [x, y] of [
    [60, 885],
    [135, 905],
    [200, 888],
    [245, 886],
  ])
    tuft(b, x, y, 48, MOSS);
  b.at(268, 322, 1.05, 0, () => owl(b));
}

/** An autumn forest: a fox by a stream, a stag in the low sun. */
export function forest(b: Brush): void {
  distantWoods(b);
  floor(b);
  b.at(432, 684, -1.22, 0, () => stag(b, b.down(-170, 0, '#b8682c', '#8a4424', '#6a3422')));
  for (const [x, y, scale] of [
    [415, 410, 0.95],
    [480, 378, 0.7],
    [530, 335, 0.55],
  ])
    bird(b, x, y, scale, '#a85a28');
  birch(b, [770, 730, 745, 400, 790, 0], 30);
  b.limb([920, 440, 850, 370, 830, 200], 16, 5, '#f0dcc0');
  birch(b, [925, 790, 945, 400, 880, 0], 48);
  birch(b, [1035, 850, 1000, 400, 1070, 0], 60);
  for (const angle of [0.25, 0.62, 0.98, 1.9, 2.35, 2.8]) b.ray(480, 400, angle, b.range(0.04, 0.08), 640, '#fff0b026');
  const canopy = [
    [690, 215, 85, GOLD],
    [840, 150, 120, GOLD],
    [1050, 290, 85, MOSS],
    [1010, 70, 140, RUST],
    [720, 30, 125, WINE],
    [470, 60, 135, GOLD],
    [590, 110, 70, RUST],
    [270, 60, 140, RUST],
  ] as const;
  for (const [x, y, radius, colours] of canopy) b.foliage(x, y, radius, colours, 29);
  oak(b);
  for (const [x, y, radius, colours] of [
    [60, 50, 150, WINE],
    [330, 130, 62, WINE],
    [420, 245, 48, RUST],
    [0, 270, 75, RUST],
    [670, 70, 60, RUST],
    [670, 190, 44, RUST],
  ] as const) {
    b.foliage(x, y, radius, colours, 26);
  }
  b.at(712, 925, 1.4, 0, () => fox(b));
  b.scatter(12, [630, 932, 920, 950], (x, y) => tuft(b, x, y, 30, MOSS));
  for (const lean of [-0.9, -0.5, -0.1, 0.4])
    fern(b, 1030, 1110, b.range(200, 260), lean, ['#17302e', '#3c6a48', '#9ab04c']);
  for (const lean of [-0.2, 0.25, 0.8]) fern(b, 10, 1060, b.range(220, 270), lean, MOSS);
  for (const [x, y, scale, angle] of [
    [150, 1040, 1.5, -0.1],
    [240, 1062, 0.95, 0.2],
    [75, 1075, 0.7, -0.2],
    [225, 800, 0.5, 0.1],
  ]) {
    b.at(x, y, scale, angle, () => toadstool(b));
  }
  b.at(178, 500, 1, 0, () => woodpecker(b));
  b.glow(790, 1040, 110, '#ffc860', 0.6);
  b.at(790, 1062, -1.25, 0, () => hedgehog(b));
  for (const [x, y] of [
    [300, 450],
    [235, 540],
    [850, 470],
    [680, 380],
    [975, 560],
    [450, 1000],
    [540, 1040],
    [600, 470],
    [395, 490],
  ]) {
    b.at(x, y, b.range(1.1, 1.6), b.range(0, TURN), () => b.fill(MAPLE, b.pick([RUST[1], RUST[2], WINE[2]])));
  }
}
