import { type Brush, TURN } from '../brush.ts';
import { star } from '../motifs.ts';
import { steps } from '../shapes.ts';

const CREAM = '#fff2d4';
const RED = '#dc3c28';

/** A ball 100 in radius, lit from the upper left, with whatever `surface` paints on it. */
function planet(b: Brush, colour: string, surface: () => void): void {
  const ball = b.blobShape(0, 0, 100, 100, 0);
  b.fill(ball, colour);
  b.within(ball, () => {
    surface();
    b.fill(ball, b.radial(-42, -42, 168, '#fff8e040', '#fff8e000', '#20104040', '#180830d0'));
  });
}

function bands(b: Brush, colours: string[]): void {
  for (const share of steps(11)) {
    const y = -104 + share * 200;
    b.line(`M-110 ${y}Q0 ${y + 26} 110 ${y}`, b.pick(colours), b.range(5, 17));
  }
}

function ringedPlanet(b: Brush): void {
  const rings = (sweep: number): void => {
    for (const [radius, width, colour] of [
      [132, 9, '#b8705c'],
      [150, 15, '#ffe0a8'],
      [174, 8, '#e898a8'],
    ] as const) {
      b.line(`M${-radius} 0A${radius} ${radius * 0.26} 0 0 ${sweep} ${radius} 0`, colour, width);
    }
  };
  rings(1);
  planet(b, '#f4a848', () => bands(b, ['#ffd890', '#e07838', '#f8bc60', '#c85840']));
  rings(0);
}

function earth(b: Brush): void {
  planet(b, '#2c8cd0', () => {
    b.fill(
      'M-80-50q30-40 62-26t-6 34-18 30 26 26-4 52-30-20-20-50-10-46zM30-70q40-6 62 30t-10 44-22 44-26-30-14-40 10-48z',
      '#6cb850',
    );
    b.dabs(16, [-120, -90, 70, 90], ['#ffffffd0'], 62, -0.15, 0.1);
  });
}

function rocket(b: Brush): void {
  b.glow(0, 250, 190, '#ffa030', 0.9);
  for (const [width, length, colour] of [
    [54, 470, '#f0502c'],
    [40, 390, '#ffa030'],
    [24, 310, '#fff4b0'],
  ] as const) {
    b.fill(
      `M${-width * 0.7} 170C${-width * 1.5} 230 ${-width * 0.4} ${length - 90} 0 ${length}C${width * 0.4} ${length - 90} ${width * 1.5} 230 ${width * 0.7} 170Z`,
      colour,
    );
  }
  b.fill('M-36 140H36L48 182Q0 194-48 182Z', b.across(-48, 48, '#9898b8', '#44406c'));
  for (const side of [-1, 1]) {
    b.at(0, 0, side, 0, () =>
      b.cut('M66 30C130 56 150 130 132 214C112 164 90 140 48 132Z', side < 0 ? '#f05838' : '#a82428'),
    );
  }
  const hull = 'M0-262C96-170 104 20 52 150Q0 164-52 150C-104 20-96-170 0-262Z';
  b.cut(hull, CREAM);
  b.within(hull, () => {
    b.fill('M-100-270H100V-160Q0-128-100-160Z', RED);
    b.line('M-100-152Q0-120 100-152', '#f4b02c', 9);
    for (const share of steps(5))
      b.fill(`M${-84 + share * 140} ${(share * 5) % 2 < 1 ? 74 : 98}h28v24h-28Z`, '#1c5c8c');
    b.line('M-90 72H90M-90 124H90', '#1c5c8c', 4);
    b.fill(hull, b.across(-84, 84, '#ffffff50', '#ffffff00', '#40205820', '#30185090'));
  });
  b.dot(0, -48, 54, '#f4b02c');
  b.dot(0, -48, 42, b.down(-90, -6, '#84d8e0', '#2470a8'));
  for (const share of steps(10)) b.dot(Math.cos(share * TURN) * 48, -48 + Math.sin(share * TURN) * 48, 2.4, '#8c541c');
  // The pilot is the fox from the forest.
  b.fill('M-27-44L-26-80L-9-62H9L26-80L27-44L33-36L0-12L-33-36Z', '#e8702c');
  b.fill('M-33-36Q-10-42 0-20Q10-42 33-36L0-10Z', CREAM);
  for (const [x, y, radius] of [
    [-12, -44, 3.4],
    [12, -44, 3.4],
    [0, -18, 4.4],
  ])
    b.dot(x, y, radius, '#2c1820');
  b.fill('M0 50C14 80 12 170 0 222C-12 170-14 80 0 50Z', b.across(-10, 10, '#f05838', '#a82428'));
}

function astronaut(b: Brush): void {
  b.line('M52 0V-190', '#d8d8e8', 5);
  b.fill('M54-188q30-12 52 2t40-2v56q-18 14-40 2t-52-2Z', '#38b8a8');
  star(b, 98, -158, 20, CREAM);
  b.fill('M-44-104h30v62h-30Z', '#8c88b0');
  b.line('M-12-46L-18-8M12-46L16-8M22-88L48-96M-20-88L-48-122', CREAM, 22);
  b.line('M-24-4h10M14-4h12', RED, 17);
  b.blob(0, -70, 27, 36, b.across(-27, 27, '#ffffff', '#c4bcd8'), 0);
  b.fill('M-11-80h22v17h-22Z', RED);
  b.dot(0, -124, 31, b.across(-31, 31, '#ffffff', '#c4bcd8'));
  b.blob(3, -123, 22, 17, b.down(-140, -106, '#ffd058', '#c85c28'), 0);
  b.line('M-10-128q4-7 12-7', '#ffffffd0', 3.5);
}

function rover(b: Brush): void {
  b.line('M30-56V-104M-40-56l-12-34', '#44406c', 6);
  b.fill('M-84-108q10 40 52 4Z', CREAM);
  b.fill('M14-128h44v26h-44Z', CREAM);
  b.dot(46, -115, 8, '#1c5c8c');
  b.cut('M-68-62H56L76-26H-76Z', b.down(-62, -26, '#ffd058', '#e88c28'));
  for (const x of [-56, 0, 56]) {
    b.dot(x, -14, 21, '#30284c');
    b.dot(x, -14, 9, '#b8b4d0');
  }
}

function moonGround(b: Brush): void {
  b.fill(
    'M0 870L70 800L130 840L210 770L330 900L700 930L820 850L880 880L980 790L1080 860V1080H0Z',
    b.down(770, 960, '#8c64b0', '#4c3484'),
  );
  const ground = 'M0 920Q540 830 1080 930V1080H0Z';
  b.cut(ground, b.gradient([200, 860], [900, 1140], '#ffe8c8', '#d8a8b8', '#7c64b0'));
  for (const [x, y, width] of [
    [70, 1020, 84],
    [420, 930, 52],
    [560, 1030, 104],
    [730, 935, 40],
    [1010, 1050, 70],
    [290, 1062, 36],
  ]) {
    b.blob(x, y + 4, width * 1.16, width * 0.38, '#fff4e090', 0.03);
    b.blob(x, y, width, width * 0.28, b.across(x - width, x + width, '#50387c', '#b888b0'), 0.03);
  }
  b.scatter(34, [0, 920, 1080, 1080], (x, y) => b.blob(x, y, b.range(4, 11), 4, '#6c4c9070', 0.3));
}

/** A rocket leaves the Moon, past a ringed planet and a comet. */
export function space(b: Brush): void {
  b.wash(b.gradient([100, 0], [900, 1000], '#0c1440', '#28206c', '#142c60', '#0c3c5c'));
  for (const [x, y, radius, colour] of [
    [120, 560, 430, '#d8388c'],
    [380, 330, 300, '#8848d8'],
    [930, 640, 380, '#18b8b0'],
    [640, 20, 260, '#2c6ce0'],
    [60, 760, 220, '#ff8848'],
    [660, 800, 200, '#6c40c8'],
  ] as const) {
    b.glow(x, y, radius, colour, 0.85);
  }
  b.dabs(60, [-100, 200, 1000, 860], ['#ffd0f018', '#a0f0ff14'], 260, -0.5, 0.07);
  b.scatter(230, [0, 0, 1080, 900], (x, y) => b.dot(x, y, b.range(1, 2.8), b.pick([CREAM, '#b8e0ff'])));
  b.scatter(26, [0, 0, 1080, 820], (x, y) => star(b, x, y, b.range(9, 21), b.pick([CREAM, '#ffd058'])));
  const plough = [
    [860, 420],
    [915, 436],
    [950, 474],
    [990, 506],
    [984, 566],
    [1050, 584],
    [1064, 524],
    [990, 506],
  ];
  b.line(`M${plough.join('L')}`, '#ffffff80', 2.5);
  for (const [x, y] of plough) star(b, x, y, 16, '#ffffff');
  for (const [width, colour] of [
    [74, '#58c8f060'],
    [40, '#b8f0ffa0'],
    [16, '#ffffff'],
  ] as const) {
    b.limb([470, 96, 600, 30, 820, 20], width, 0, colour);
  }
  b.glow(470, 96, 70, '#b8f0ff');
  b.dot(470, 96, 21, '#ffffff');
  b.at(205, 205, 1.22, -0.36, () => ringedPlanet(b));
  b.glow(965, 150, 170, '#58b8ff', 0.8);
  b.at(965, 150, 0.98, 0.2, () => earth(b));
  b.at(880, 700, 0.8, 0.4, () => planet(b, '#e0503c', () => bands(b, ['#f88c58', '#b02c38', '#ffb080'])));
  b.at(90, 640, 0.52, -0.3, () => planet(b, '#58c878', () => bands(b, ['#b0e878', '#289078'])));
  b.at(225, 480, 0.9, -0.25, () => {
    b.fill('M-26 10L-70 150H70L26 10Z', b.down(10, 150, '#f0ff9880', '#f0ff9800'));
    b.blob(0, -16, 34, 34, '#b8f0ffb0', 0);
    b.blob(0, -16, 15, 18, '#78d048', 0);
    for (const x of [-6, 6]) b.dot(x, -22, 3.6, '#182838');
    b.blob(0, 4, 82, 22, b.down(-16, 26, '#f0e8ff', '#7c6cb8'), 0);
    for (const x of [-52, -18, 18, 52]) b.dot(x, 10 - Math.abs(x) / 10, 6, '#ffc020');
  });
  moonGround(b);
  b.at(610, 440, 1.16, 0.34, () => rocket(b));
  b.at(200, 1000, 1.2, 0, () => astronaut(b));
  b.at(850, 1010, 1.15, 0.06, () => rover(b));
}
