import type { Brush } from '../brush.ts';
import { bird, cloud, house } from '../motifs.ts';
import { blend, steps } from '../shapes.ts';

const WALLS = ['#ffd9a0', '#f4a04c', '#e8684c', '#fff0d4', '#e88c94', '#68aca8', '#f8c454'];
const TREES = ['#28384c', '#40605c', '#98984c'];
const INK = '#34204c';

function sunset(b: Brush): void {
  b.wash(b.gradient([380, -40], [600, 620], '#38347c', '#9c4c90', '#f0786c', '#ffb860', '#ffe49c'));
  for (const share of steps(8)) b.ray(660, 530, -3.05 + share * 2.96, 0.085, 820, '#ffe4a42c');
  b.dabs(60, [-100, 10, 1080, 520], ['#ffc89030', '#a0488828'], 300, -0.04, 0.03);
  b.glow(660, 520, 360, '#fff0b0');
  b.dot(660, 515, 96, b.down(420, 600, '#fffef0', '#ffec9c'));
  for (const [x, y, width] of [
    [130, 130, 330],
    [560, 190, 300],
    [930, 125, 400],
    [400, 62, 170],
    [800, 325, 230],
    [1060, 330, 150],
    [470, 440, 200],
    [810, 480, 150],
  ]) {
    cloud(b, x, y, width, [blend(['#4c3480', '#a84888'], y / 420), blend(['#c85c8c', '#e8707c'], y / 420), '#ffdc98']);
  }
  b.fill('M380 600Q460 520 520 566L590 600ZM740 600Q830 540 880 556Q980 480 1080 520V600Z', '#c8648488');
  b.fill('M0 598H1080V1080H0Z', b.down(598, 1080, '#f8a870', '#b86488', '#3c5c8c', '#143c60'));
  b.glow(660, 640, 260, '#ffe090', 0.7);
  b.scatter(420, [-60, 604, 1080, 1080], (x, y) => {
    b.leaf(x, y, (y - 500) * b.range(0.14, 0.3), 0, b.pick(['#28346c48', '#ff9c8848', '#58a8b448']), 0.06);
  });
  for (const share of steps(70)) {
    const length = b.range(40, 130);
    b.leaf(
      660 - length / 2 + b.range(-1, 1) * (45 + share * 70),
      604 + share ** 1.5 * 470,
      length,
      0,
      blend(['#fffce0', '#ffd070', '#f08c64'], share),
      0.055,
    );
  }
}

function town(b: Brush): void {
  b.fill('M0 250Q120 230 200 330Q330 420 380 560L470 740H0Z', b.across(0, 460, '#3c3460', '#84506c'));
  for (const [x, y] of [
    [20, 262],
    [70, 270],
    [180, 320],
    [290, 425],
    [345, 505],
  ])
    b.foliage(x, y, 46, TREES, 14);
  for (const x of [14, 46, 172]) b.leaf(x, 310, b.range(110, 150), -1.57, TREES[0], 0.14);
  b.at(120, 330, 1, 0, () => {
    b.fill('M-26 40V-110H26V40Z', b.across(-26, 26, '#b8788c', '#ffdca4'));
    b.fill('M-31-108Q-32-146 0-162Q32-146 31-108Z', b.across(-30, 30, '#285c74', '#70c0ac'));
    b.fill('M-10-60v-26q10-16 20 0v26Z', INK);
    b.dot(0, -32, 12, '#fff4dc');
  });
  for (const [row, count] of [2, 3, 4, 4, 5].entries()) {
    for (let place = count - 1; place >= 0; place--) {
      const x = 36 + place * (80 + row * 4) + (row === 0 ? place * 70 : 0) + b.range(-8, 8);
      const y = 385 + row * 86 + (row < 4 ? b.range(-14, 14) : 0);
      if (place < count - 1 || row < 4) b.foliage(x + 34, y - 18, 40, TREES, 14);
      const wall = WALLS[(row * 3 + place) % WALLS.length];
      const colours = {
        wall,
        roof: b.pick(['#b8402c', '#d05c34', '#84344c']),
        shade: INK,
        windows: ['#4c3860', '#4c3860', '#fff0a0'],
      };
      b.at(x, y, -0.86 - row * 0.045, 0, () => house(b, b.pick([1, 2, 2]), colours));
      if (row === 4) b.dabs(22, [x - 70, 795, x, 890], [`${wall}88`], 60, 0, 0.07);
    }
  }
  b.cut('M0 730H470L482 790H0Z', b.across(0, 480, '#6c4868', '#d8906c'));
  b.line('M0 733H470', '#ffd09c', 7);
  for (const x of [30, 140, 250, 360]) b.fill(`M${x} 790q0-40 32-40t32 40Z`, INK);
}

function lighthouse(b: Brush): void {
  b.ray(950, 392, 3.3, 0.08, 430, '#fff8d060');
  b.ray(950, 392, 0.16, 0.1, 260, '#fff8d060');
  const tower = 'M903 715L926 420H974L997 715Z';
  b.fill(tower, '#fff0d8');
  b.within(tower, () => {
    b.line('M890 490l120-26M890 576l120-26M890 662l120-26', '#d83c34', 40);
    b.wash(b.across(925, 995, '#34204c00', '#34204c90'));
  });
  b.fill('M930 372h40v44h-40Z', '#ffe488');
  b.fill('M920 374Q930 352 950 340Q970 352 980 374ZM914 414h72l-8 14h-56ZM944 510h11v20h-11Z', INK);
  b.line('M931 372v44M969 372v44M915 414v-14h70v14', INK, 3);
  b.glow(950, 392, 70, '#fff8d0');
  b.dabs(26, [830, 735, 1040, 780], ['#34204c70'], 90);
  b.scatter(26, [860, 690, 1080, 735], (x, y) => {
    b.blob(
      x,
      y,
      b.range(26, 48),
      b.range(16, 26),
      b.gradient([x - 30, y - 24], [x + 10, y + 16], '#e8946c', '#684064', INK),
      0.25,
    );
  });
}

function sailboat(b: Brush, hull: string, sail: string): void {
  b.dabs(16, [-130, 14, 40, 64], ['#24204c70', `${sail}60`], 90);
  b.line('M0-20V-300M0-292L-124-34', INK, 3.5);
  const main = 'M6-288Q90-190 116-52Q60-62 6-48Z';
  b.fill(main, b.across(0, 116, '#fffaf0', sail));
  b.within(main, () => b.line('M0-118q60-16 120-4M0-92q60-16 120-4', hull, 12));
  b.fill('M-7-270Q-80-170-116-44Q-60-62-14-46Q-28-160-7-270Z', b.across(-116, 0, sail, '#f8a060'));
  b.fill('M0-302l42 8l-42 12Z', '#d83c34');
  b.dot(72, -42, 7, '#f8c090');
  b.fill('M60-43Q72-58 82-43Z', INK);
  b.blob(72, -24, 12, 14, '#f8c454');
  b.fill('M-134-36Q0-12 118-26Q110 6 88 16H-78Q-112 0-134-36Z', b.down(-30, 24, hull, hull, INK));
  b.line('M-130-33Q0-10 116-24', '#fff0d4', 6);
}

function buoy(b: Brush): void {
  b.dabs(8, [-60, 4, 0, 26], ['#1c204c80'], 60);
  b.line('M-18-12L-6-66H6L18-12M-13-32H13M-9-50H9', INK, 4);
  b.fill('M-30-16H30L24 6H-24Z', b.across(-30, 30, '#f8c454', '#c86c34'));
  b.glow(0, -74, 44, '#80ffb0');
  b.dot(0, -74, 8, '#e0ffe0');
}

function gull(b: Brush): void {
  b.line('M-4 0v-26M10 0v-26', '#f09c38', 4);
  b.fill(
    'M-66-40L-20-64Q6-66 8-84C12-108 44-104 42-80C48-50 34-22 0-22Q-30-22-66-40Z',
    b.across(-40, 40, '#c0b0d0', '#fff8e8'),
  );
  b.leaf(16, -56, 98, 2.98, b.across(0, 100, '#9c9cbc', '#787ca4', INK), 0.22);
  b.leaf(38, -86, 26, 0.15, '#f8b430', 0.2);
  b.dot(30, -90, 2.8, INK);
}

/** A harbour town at sunset. */
export function harbour(b: Brush): void {
  sunset(b);
  town(b);
  lighthouse(b);
  b.at(510, 640, 0.26, 0, () => sailboat(b, '#84344c', '#d8786c'));
  b.at(800, 670, -0.36, 0, () => sailboat(b, '#285c74', '#ffd9a0'));
  b.at(600, 985, 1.08, -0.04, () => sailboat(b, '#c8342c', '#ffd9a0'));
  b.at(300, 925, 1, 0.03, () => {
    b.dabs(14, [-120, 14, 30, 50], ['#1c204c80'], 90);
    b.fill('M-52-24v-58h62v58ZM-30-82v-26h15v26Z', b.across(-52, 10, '#d0b0b8', '#fff0d4'));
    b.fill('M-44-70h18v20h-18ZM-18-70h18v20h-18Z', '#f8b430');
    b.line('M-58-83h74M46-30v-100L98-42M46-128L-22-106', INK, 4);
    b.fill('M-96-26Q20-20 104-46Q94 0 66 16H-80Z', b.down(-40, 20, '#40b0a8', '#1c5c74'));
    b.line('M-95-25Q20-19 102-44', '#fff0d4', 6);
    b.line(b.blobShape(-24, -4, 10, 10, 0), '#f06c40', 6);
  });
  for (const [x, top] of [
    [30, 940],
    [105, 985],
    [950, 950],
    [1040, 1000],
  ]) {
    b.fill(
      `M${x - 26} 1080l3 ${top - 1080}h46l3 ${1080 - top}Z`,
      b.across(x - 26, x + 26, '#2c1c3c', '#684050', '#b0684c'),
    );
    b.blob(x, top, 23, 7, '#e8a470');
    b.line(`M${x - 25} ${top + 34}q25 10 50 0m0 10q-25 10-50 0`, '#e8c088', 6);
  }
  b.line('M126 1026Q200 1040 208 906M930 992Q850 1080 740 1084', '#e8c088', 4);
  for (const share of steps(6)) bird(b, 385 + share * 130, 335 - Math.abs(share - 0.6) * 130, 0.5, INK);
  b.at(800, 850, 1, 0.12, () => buoy(b));
  b.at(950, 950, -1.2, 0, () => gull(b));
  for (const [x, y, scale] of [
    [330, 230, 1.5],
    [700, 90, 1.2],
    [990, 230, 1.3],
    [630, 290, 1.5],
    [260, 170, 0.8],
  ])
    bird(b, x, y, scale, '#fff4e4');
}
