import type { Brush } from '../brush.ts';
import { bird, blossom, fern } from '../motifs.ts';
import { along, blend, heading, steps } from '../shapes.ts';

const BLACK = '#1c1830';
const DEEP = ['#0c3038', '#145c48', '#48a050'];
const LIME = ['#1c6844', '#58a83c', '#c8e058'];
const MIST = ['#3c8c7c', '#68b48c', '#b8e0a0'];

function palmFrond(b: Brush, curve: number[], size: number, colours: string[]): void {
  for (const share of steps(18).slice(1)) {
    for (const side of [-1, 1]) {
      b.leaf(
        ...along(curve, share),
        size * (1.15 - share * 0.65),
        heading(curve, share) + side * (1 - share * 0.6),
        blend(colours, share * 0.7 + 0.15 + side * 0.15),
        0.11,
      );
    }
  }
  b.limb(curve, 7, 1, colours[2]);
}

function broadLeaf(b: Brush, colours: string[]): void {
  const blade = 'M0 0C-30-90 110-120 240 0C110 120-30 90 0 0Z';
  b.cut(blade, b.down(-70, 70, colours[2], colours[1], colours[0]));
  b.within(blade, () => {
    for (const share of steps(5))
      for (const side of [-1, 1])
        b.limb([share * 170, 0, share * 170 + 14, side * 40, share * 170 + 60, side * 80], 5, 1, '#f0ffc060');
  });
  b.limb([-60, 0, 90, -4, 232, 0], 8, 1, '#d8f098');
}

function toucan(b: Brush): void {
  b.cut('M-70 80L-112 300Q-80 322-44 304L-4 110Z', b.across(-110, -10, '#34345c', BLACK));
  b.leaf(-24, 96, 96, 1.75, '#e82c34');
  b.cut(
    'M-20-196C50-216 92-150 84-70C104 30 50 124-30 134C-110 130-112 20-84-60C-80-120-76-176-20-196Z',
    b.across(-100, 90, '#3c3c68', BLACK, BLACK),
  );
  const bib = 'M30-176C-30-170-30-100-6-56C10-14 60-8 88-36C90-80 90-140 30-176Z';
  b.line(bib, '#e82c34', 9);
  b.fill(bib, b.down(-170, -20, '#fffce0', '#ffe448', '#ffb820'));
  for (const share of steps(4))
    b.leaf(-56 + share * 22, -62 + share * 30, 200 - share * 70, 1.86, blend(['#20244c', '#3858a0'], share), 0.17);
  b.cut('M62-124L256-118C220-84 130-78 66-90Z', b.across(60, 256, '#78c838', '#f89820', '#d82838'));
  b.cut(
    'M50-190C140-222 256-190 276-100C230-128 130-128 64-118Z',
    b.across(50, 276, '#b8e040', '#ffd030', '#ff8420', '#d02040'),
  );
  b.line('M80-184C130-198 190-190 222-168', '#ffffff80', 6);
  b.line('M50-188Q68-150 65-90', BLACK, 9);
  b.dot(22, -146, 22, '#48c0e8');
  b.dot(23, -146, 12, BLACK);
  b.dot(27, -151, 4, '#ffffff');
  b.line('M-8 122v36M-22 140q2 14-2 20M6 138q4 12 0 22M38 104v48M52 132q4 12 0 20', '#58a8d8', 10);
}

function monkey(b: Brush): void {
  const [fur, skin] = ['#94502c', '#f8d0a0'];
  b.line('M10 70L0-90M-22 150q-30 10-20 44M24 150q30 14 16 50M-24 84q-40 10-56-14', fur, 17);
  b.line('M20 140C90 150 100 70 64 70S56 110 72 102', fur, 9);
  b.blob(0, 114, 34, 48, fur, 0);
  b.blob(-3, 120, 19, 30, skin, 0);
  b.limb([-100, 40, -70, 50, -84, 96], 15, 6, '#ffe040');
  for (const x of [-66, 14]) b.dot(x, 36, 13, skin);
  b.dot(-26, 36, 38, fur);
  for (const x of [-39, -13]) b.dot(x, 30, 16, skin);
  b.blob(-26, 50, 25, 17, skin, 0);
  for (const x of [-37, -15]) b.dot(x, 30, 4.4, BLACK);
  b.line('M-39 51q13 13 26 0M-29 42h0M-23 42h0', '#58281c', 3);
}

function butterfly(b: Brush, colours: string[]): void {
  for (const side of [-1, 1]) {
    b.at(0, 0, side, 0, () => {
      const wings = 'M0 0C10-50 70-66 66-30Q60-2 28 4C62 16 50 58 22 46Q4 34 0 0Z';
      b.fill(wings, b.radial(0, 0, 70, ...colours));
      b.line(`${wings}M0-14q4-20 14-26`, BLACK, 4);
      for (const [x, y] of [
        [54, -34],
        [48, -18],
        [32, 32],
      ])
        b.dot(x, y, 3.5, '#ffffff');
    });
  }
  b.line('M0-14V24', BLACK, 8);
}

function treeFrog(b: Brush): void {
  const skin = '#78d830';
  for (const side of [-1, 1]) {
    b.at(0, 0, side, 0, () => {
      b.line('M24-8L58-34L52 4', '#48a830', 17);
      b.line('M52 8l20 4M52 8l12 12M20 12l-12 12M20 12l2 16M20 12l14 12', '#ff8420', 7);
    });
  }
  b.blob(0, -22, 35, 32, skin, 0);
  b.blob(0, -12, 19, 20, '#f8f8c0', 0);
  b.line('M-28-26L-20 10M28-26L20 10', skin, 10);
  b.blob(0, -50, 40, 23, skin, 0);
  b.line('M-24-46q24 18 48 0', '#1c6844', 3);
  for (const x of [-24, 24]) {
    b.dot(x, -70, 15, '#f03028');
    b.blob(x, -70, 4, 10, BLACK, 0);
  }
}

function waterfall(b: Brush): void {
  b.fill(
    'M640 420L760 380L1080 330V900H600L660 640Z',
    b.gradient([620, 380], [1080, 800], '#a8a098', '#5c6880', '#2c4460'),
  );
  b.scatter(22, [660, 420, 1080, 840], (x, y) => b.blob(x, y, 46, 20, b.pick(['#ffffff20', '#18284830']), 0.3));
  const fall = 'M790 384Q850 370 910 366C940 520 950 700 970 870H740C770 700 770 520 790 384Z';
  b.fill(fall, b.down(370, 870, '#68d0e0', '#d8fcf8', '#ffffff'));
  b.within(fall, () => b.dabs(70, [750, 300, 960, 820], ['#ffffffd0', '#38a8d880'], 150, 1.57, 0.035));
  b.fill('M0 860Q540 810 1080 850V1080H0Z', b.gradient([860, 840], [380, 1100], '#b8f8e8', '#28b8c0', '#14648c'));
  b.dabs(70, [300, 870, 1080, 1080], ['#ffffff90'], 70);
  b.scatter(26, [720, 836, 990, 880], (x, y) => b.dot(x, y, b.range(14, 30), '#ffffffd8'));
  for (const [index, colour] of ['#ff5858', '#ffc040', '#88e860', '#58a8ff'].entries()) {
    b.line(
      `M${660 + index * 13} 850A${230 - index * 13} ${200 - index * 13} 0 0 1 ${1120 - index * 13} 850`,
      `${colour}70`,
      13,
    );
  }
}

/** A toucan on a bough in the rainforest, before a waterfall. */
export function jungle(b: Brush): void {
  b.wash(b.radial(640, 170, 900, '#fffcd0', '#d8f0a8', '#68c098', '#1c6c6c', '#0c3844'));
  for (const [x, width] of [
    [150, 40],
    [290, 22],
    [380, 30],
    [560, 18],
  ])
    b.limb([x, 900, x + 30, 400, x - 20, -20], width * 1.5, width, '#2c7c7058');
  for (const share of steps(6)) b.ray(700, -60, 1.5 + share * 0.9, 0.035, 1000, '#fffcd040');
  b.scatter(16, [0, 600, 660, 860], (x, y) => b.foliage(x, y, 100, y < 720 ? MIST : DEEP, 30));
  waterfall(b);
  for (const [x, y] of [
    [690, 400],
    [1000, 340],
    [1060, 560],
    [640, 800],
  ])
    b.foliage(x, y, 84, LIME, 24);
  for (const [x, y] of [
    [760, 200],
    [820, 240],
    [700, 150],
  ])
    bird(b, x, y, 1, '#e83c34');
  b.limb([20, 1100, 90, 600, 0, -20], 190, 120, b.across(-40, 150, '#301c28', '#74442c'));
  b.limb([40, 780, 260, 620, 480, 690, 760, 610], 78, 14, b.down(620, 760, '#a06838', '#48282c'));
  b.limb([30, 260, 140, 130, 420, 70], 50, 14, '#58342c');
  const vine = [110, 280, 0, 420, 180, 520, 60, 720];
  b.limb(vine, 8, 6, LIME[1]);
  for (const share of steps(11)) b.leaf(...along(vine, share), 52, b.range(0, 6), blend(LIME, b.range(0.3, 1)), 0.45);
  b.at(235, 215, 1.08, 0, () => monkey(b));
  for (const [x, y] of [
    [40, 20],
    [230, 0],
    [430, 10],
  ])
    b.foliage(x, y, 130, x > 200 ? LIME : DEEP, 40);
  palmFrond(b, [1100, -10, 900, -10, 720, 90], 130, LIME);
  palmFrond(b, [1100, 10, 960, 80, 930, 280], 130, DEEP);
  for (const [x, y, angle] of [
    [700, 622, -0.9],
    [730, 620, 0.5],
    [660, 636, 1],
  ])
    b.leaf(x, y, 90, angle, b.across(0, 100, LIME[0], LIME[2]));
  b.at(470, 480, 1.24, 0, () => toucan(b));
  for (const [x, y, angle, colours] of [
    [0, 980, -0.7, DEEP],
    [250, 1120, -1.2, ['#58185c', '#b02c70', '#f87890']],
    [1100, 1010, -2.5, DEEP],
    [900, 1130, -1.8, LIME],
    [400, 1110, -0.5, LIME],
  ] as const) {
    b.at(x, y, 1.05, angle, () => broadLeaf(b, [...colours]));
  }
  fern(b, 720, 1100, 190, -0.3, DEEP);
  for (const [x, y, radius] of [
    [100, 990, 92],
    [210, 860, 62],
    [1020, 1030, 66],
  ]) {
    blossom(b, x, y, radius, x > 500 ? ['#c02828', '#ff8420', '#ffe048'] : ['#fff080', '#a81038', '#ff5058']);
    b.limb([x, y, x + 10, y - radius * 0.5, x + radius * 0.5, y - radius * 0.7], 7, 4, '#fff080');
  }
  b.at(560, 1020, 1.2, -0.1, () => treeFrog(b));
  b.at(250, 540, 0.9, -0.4, () => butterfly(b, ['#b8f8ff', '#2890f8', '#2038b8']));
  b.at(980, 450, 0.75, 0.4, () => butterfly(b, ['#fff080', '#ff9420', '#e04820']));
}
