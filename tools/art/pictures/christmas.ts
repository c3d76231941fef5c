import type { Brush } from '../brush.ts';
import { cloud, house, star } from '../motifs.ts';
import { along, blend, steps } from '../shapes.ts';
import { stag } from './forest-animals.ts';

const WINDOWS = ['#ffd866', '#ffb844', '#ffeaa0'];

function fir(b: Brush, x: number, y: number, height: number, needles: string, snow: string): void {
  for (const share of steps(5)) {
    const half = height * 0.3 * (1.14 - share);
    const hem = y - share * height * 0.76;
    const tier = (drop: number, wide: number): string =>
      `M${x} ${hem - height * 0.27}Q${x + wide * 0.4} ${drop - height * 0.07} ${x + wide} ${drop - height * 0.02}q${-wide * 0.3} ${height * 0.05} ${-wide * 0.6} 0q${-wide * 0.4} ${height * 0.08} ${-wide * 0.8} 0q${-wide * 0.3} ${height * 0.05} ${-wide * 0.6} 0Q${x - wide * 0.4} ${drop - height * 0.07} ${x} ${hem - height * 0.27}Z`;
    b.fill(tier(hem, half), needles);
    b.fill(tier(hem - height * 0.05, half * 0.76), b.across(x - half * 1.2, x + half, needles, snow));
  }
}

function sky(b: Brush): void {
  b.wash(b.gradient([200, 0], [420, 620], '#0e1440', '#1e3474', '#4660a4', '#d090ac'));
  for (const [curve, colour] of [
    [[-40, 300, 150, 40, 330, 380, 680, 10], '#4cf0b8'],
    [[-40, 130, 120, 200, 260, 40, 520, 10], '#b078f0'],
  ] as const) {
    for (const share of steps(150)) {
      const [x, y] = along(curve, share);
      const height = b.range(90, 170) * Math.min(1, (1.01 - share) * 4);
      b.line(`M${x} ${y}l14 ${-height}`, b.down(y - height, y + 8, `${colour}00`, `${colour}14`, `${colour}38`), 14);
    }
  }
  b.scatter(46, [0, 0, 1080, 380], (x, y) => star(b, x, y, b.range(4, 13), '#fff0c0'));
  b.glow(850, 180, 340, '#b4d4ff', 0.9);
  b.dot(850, 180, 118, b.radial(820, 150, 170, '#fffcea', '#ffe9b4'));
  for (const [x, y, radius] of [
    [890, 110, 18],
    [810, 245, 22],
    [915, 235, 12],
  ])
    b.blob(x, y, radius, radius, '#ecd29c70');
  cloud(b, 1010, 305, 260, ['#e4e4fa', '#7c84c0']);
  cloud(b, 1030, 70, 170, ['#5c70b4', '#9caee0']);
  const night = '#1c2050';
  b.line('M690 172Q810 215 935 190', night, 1.6);
  b.limb([250, 215, 340, 222, 430, 262], 0, 7, b.across(250, 430, '#fff0c000', '#fff0c0'));
  star(b, 432, 263, 20, '#fffcea');
  for (const [x, y] of [
    [706, 196],
    [782, 212],
    [856, 216],
  ])
    b.at(x, y, 0.46, 0.2, () => stag(b, night));
  b.dot(676, 135, 4, '#ff4a3a');
  b.glow(676, 135, 22, '#ff4a3a');
  b.at(945, 208, 1, -0.08, () => {
    b.fill(
      'M-40-26Q-26-28-22-12H-14Q-20-34-6-40Q-14-52-2-56L14-62L8-50Q18-40 14-30Q24-54 42-38L50-40Q48 2 20 2H-20Q-38 0-40-26Z',
      night,
    );
    b.line('M-50 0Q-48 11-32 11H44M-16 2v9M22 2v9', night, 3);
  });
}

function castle(b: Brush): void {
  b.glow(0, -40, 130, '#ffc860', 0.7);
  for (const [x, top] of [
    [0, -72],
    [-36, -44],
    [36, -52],
  ]) {
    b.fill(`M${x - 18} 40V${top}h36V40Z`, b.across(x - 18, x + 18, '#b88890', '#ffe0b0'));
    b.fill(`M${x - 23} ${top}q16-16 23-44q7 28 23 44Z`, '#a82c44');
    b.fill(`M${x - 4} ${top + 28}v-13q4-8 8 0v13Z`, '#84344c');
  }
}

function hills(b: Brush): void {
  const peaks = 'M0 440L120 330L190 390L300 300L450 450L640 370L720 330L860 440L980 380L1080 440V700H0Z';
  b.fill(peaks, b.down(300, 540, '#dce4ff', '#7f8cc8'));
  b.fill(
    'M120 330L100 400L130 420L90 540H0V440ZM300 300L284 370L312 400L270 520L150 500L190 390ZM720 330L700 400L730 430L690 520H520L450 450L640 370ZM980 380L965 430L990 520L820 500L860 440Z',
    b.down(300, 530, '#5864ac', '#7f8cc8'),
  );
  b.at(78, 470, 1, 0, () => castle(b));
  b.fill('M0 500Q200 470 480 550Q800 470 1080 490V800H0Z', b.down(480, 700, '#8498d8', '#4c5ca8'));
  b.scatter(70, [0, 505, 1080, 590], (x, y) => fir(b, x, y, b.range(46, 80), '#1c2c64', '#6c88cc'));
  b.fill(
    'M0 600Q260 570 540 640Q820 580 1080 610V1080H0Z',
    b.radial(540, 900, 680, '#ffe8b4', '#c8bce0', '#7484cc', '#44549c'),
  );
  b.dabs(80, [-80, 680, 1080, 1080], ['#5c6cb82c', '#ffffff48'], 190, -0.04, 0.05);
}

function village(b: Brush): void {
  b.at(838, 640, 1, 0, () => {
    b.cut('M-30 50V-180H30V50Z', b.across(-30, 30, '#f4dcbc', '#9c88a8'));
    b.fill('M-40-176Q-12-210 0-296Q12-210 40-176Z', b.across(-30, 30, '#2c3468', '#6c8cc0'));
    b.dot(0, -148, 17, '#ffeaa0');
    b.line('M0-160v12l8 5', '#3c2c50', 2.5);
    b.fill('M-9-76v-30q9-16 18 0v30Z', '#ffb844');
  });
  const homes = [
    [60, 630, 0.9, 1, '#d8a868'],
    [190, 640, 0.95, 2, '#5c94a4'],
    [320, 670, 0.9, 1, '#c86a6a'],
    [715, 680, 0.95, 2, '#d89a58'],
    [965, 660, 1, 2, '#7ca08c'],
    [820, 740, 1.2, 1, '#a85880'],
    [235, 780, 1.3, 1, '#e0b070'],
    [50, 850, 1.7, 2, '#b83434'],
    [975, 850, 1.6, 2, '#34748c'],
  ] as const;
  for (const [x, y, scale, floors, wall] of homes) {
    b.at(x, y, scale, 0, () => {
      b.glow(0, 4, 100, '#ffc860', 0.85);
      const top = -70 - floors * 30;
      b.limb(
        [34, top, 10, top - 30, 80, top - 40, 60, top - 85],
        5,
        22,
        b.down(top - 85, top, '#ffffff00', '#ffffffa0'),
      );
      house(b, floors, { wall, roof: '#e4ecff', shade: '#2c2450', windows: WINDOWS });
      for (const share of steps(8)) {
        const y = top + 26 + Math.abs(share - 0.5) * 68;
        b.glow(-34 + share * 68, y + 4, 8, '#ffd866');
        b.dot(-34 + share * 68, y + 4, 1.8, '#fff4cc');
      }
      b.fill('M-58 14Q-36-4-12 6Q20 10 44 0Q72-6 100 14V26H-58Z', b.down(0, 22, '#e8e4f6', '#e8e4f600'));
    });
  }
}

function litTree(b: Brush): void {
  b.glow(540, 700, 380, '#ffb050', 0.6);
  b.blob(540, 912, 210, 28, '#6c5c9c60');
  b.fill('M520 850h40l6 62h-52Z', '#4a2a28');
  for (const share of steps(9)) {
    const y = 815 - share * 470;
    const half = 178 * (1.02 - share);
    b.fill(
      `M540 ${y - 70}L${540 + half * 0.8} ${y - 16}L${540 + half} ${y + 36}H${540 - half}L${540 - half * 0.8} ${y - 16}Z`,
      '#0c3434',
    );
    for (const place of steps(Math.ceil(half / 6) + 3)) {
      const side = place * 2 - 1;
      const shades = ['#0c3434', '#17644a', blend(['#78b858', '#2c8858'], place)];
      b.leaf(
        540 + side * half * 0.82,
        y - 18 + b.range(-9, 9),
        b.range(70, 92) - share * 30,
        1.57 - side * 0.85,
        b.across(0, 100, ...shades),
        0.2,
      );
    }
  }
  for (const share of steps(4)) {
    const y = 790 - share * 375;
    const half = 190 - share * 148;
    const garland = [540 - half, y + 10, 540, y + 70 - share * 25, 540 + half * 0.88, y - 36];
    for (const place of steps(Math.round(half / 11))) {
      b.glow(...along(garland, place), 26, '#ffc850', 0.8);
      b.dot(...along(garland, place), 4.5, '#fff4cc');
    }
    for (const place of steps(4 - Math.round(share * 3))) {
      const [x, top] = along(garland, 0.08 + place * 0.84);
      b.dot(
        x,
        top + 38,
        13,
        b.radial(x - 4, top + 33, 18, '#fff4cc', b.pick(['#f03830', '#f03830', '#ffb830', '#58b8e8']), '#902838'),
      );
    }
  }
  b.glow(540, 305, 150, '#ffd866');
  b.at(540, 305, 1, 0, () =>
    b.fill('M0-44L12-15L42-13L19 7L26 37L0 20L-26 37L-19 7L-42-13L-12-15Z', b.radial(0, 0, 44, '#ffffff', '#ffd040')),
  );
  for (const [x, y, scale, paper] of [
    [425, 925, 1.1, '#cc2c34'],
    [486, 942, 0.8, '#2c7cac'],
    [612, 935, 1.2, '#e8a428'],
    [676, 922, 0.8, '#8c3c7c'],
  ] as const) {
    b.at(x, y, scale, 0, () => {
      b.cut('M-24 0V-32H-27V-44H27V-32H24V0Z', paper);
      b.line('M0-2V-44C-30-70-26-40 0-44C30-70 26-40 0-44', '#fff4dc', 5);
    });
  }
}

function snowman(b: Brush): void {
  b.blob(-20, 0, 85, 13, '#4c58a460');
  b.line('M-34-104L-84-136m16 10l-2-18M34-104L82-146m-14 12l18 2', '#4a2a28', 4.5);
  for (const [y, radius] of [
    [-44, 54],
    [-104, 40],
    [-158, 30],
  ]) {
    b.cut(b.blobShape(0, y, radius, radius * 0.92, 0.03), b.across(-radius, radius, '#a8b8e8', '#ffffff', '#fff0d0'));
  }
  b.line('M-26-134Q0-120 26-134M-16-128Q-30-110-24-88', '#d42c30', 13);
  b.fill('M-36-176L-22-183L-28-216L14-224L20-190L34-190V-183Z', '#242048');
  b.fill('M6-162L42-156L6-152Z', '#f47c20');
  for (const [x, y] of [
    [-4, -167],
    [15, -169],
    [8, -106],
    [10, -88],
    [10, -56],
  ])
    b.dot(x, y, 3.6, '#242048');
}

function hare(b: Brush): void {
  const fur = b.down(-70, 0, '#b08468', '#74504c');
  b.blob(-4, 1, 44, 7, '#4c58a460');
  b.dot(-34, -12, 9, '#ffffff');
  for (const angle of [-2.15, -1.75]) b.leaf(18, -52, 46, angle, '#94684c', 0.2);
  b.fill('M-28 0C-42-30-10-46 10-40C8-64 36-64 44-46Q42-36 28-34Q28-16 22-6L30 0Z', fur);
  b.dot(30, -49, 2.4, '#1c1020');
}

/** A snowy village at night, about its lit tree. */
export function christmas(b: Brush): void {
  sky(b);
  hills(b);
  village(b);
  b.line(
    'M800 770C700 860 860 900 740 980S480 1020 400 1090M822 770C730 860 890 910 760 996S520 1030 450 1090',
    '#8484c080',
    6,
  );
  litTree(b);
  b.at(230, 1030, 1.1, 0, () => snowman(b));
  b.at(850, 1030, 1.05, 0, () => {
    b.blob(10, 0, 70, 8, '#4c58a460');
    stag(b, b.down(-130, 0, '#b8743c', '#94502c', '#4a2a28'));
    b.fill('M-22-87Q0-88 22-91V-64Q0-54-22-62Z', '#cc2c34');
    b.line('M-21-64Q0-56 21-66', '#ffd866', 3);
    b.line('M-58-102l19-5', '#d42c30', 7);
    b.dot(-64, -123, 2.2, '#1c1020');
  });
  b.at(600, 1030, 1, -0.12, () => {
    b.line('M-66-22Q-74 0-48 0H56M-30 0v-20M34 0v-20', '#4a2a28', 5);
    b.line('M-48-22H52', '#cc2c34', 11);
    b.cut('M-30-28V-72H22V-28Z', '#17785a');
    b.line('M-4-30V-72C-34-98-30-68-4-72C26-98 22-68-4-72', '#ffd866', 5);
  });
  b.at(420, 1030, 1, 0, () => hare(b));
  fir(b, 30, 1100, 260, '#12304c', '#c4d4f8');
  fir(b, 1040, 1110, 290, '#12304c', '#c4d4f8');
  b.scatter(240, [0, 0, 1080, 1080], (x, y) => b.dot(x, y, b.range(1.2, 3.6), '#ffffffc0'));
}
