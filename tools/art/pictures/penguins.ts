import type { Brush } from '../brush.ts';
import { bird, cloud, star } from '../motifs.ts';
import { blend, steps } from '../shapes.ts';

const BLACK = '#1c2040';
const ORANGE = '#f88c28';
const SNOW = '#fffcf8';

function feet(b: Brush, spread: number): void {
  for (const side of [-1, 1])
    b.at(side * spread, 0, side, 0, () => b.fill('M-22 4Q-14-22 10-16L38 6L20 4L12 12L0 5L-12 12Z', ORANGE));
}

/** It stands on the origin and bows its head to the right. */
function penguin(b: Brush, wing: number): void {
  b.blob(10, 4, 120, 16, '#6878c850');
  b.leaf(-70, -270, 200, 1.57 + wing, BLACK, 0.17);
  b.leaf(72, -270, 190, 1.25, BLACK, 0.17);
  b.cut(
    'M0-420C60-424 74-370 66-320C110-240 124-60 66-8H-66C-128-60-116-230-66-320C-66-370-56-416 0-420Z',
    b.across(-110, 110, '#44507c', BLACK, BLACK),
  );
  const front = 'M10-322C30-326 48-332 58-322C98-230 104-60 56-8H-46C-92-70-74-220-36-310Z';
  b.fill(front, b.across(-80, 96, '#c4ccec', SNOW, '#ffecd8'));
  b.within(front, () => b.glow(14, -330, 130, '#ffc028'));
  b.limb([-22, -374, -44, -340, -10, -306], 34, 4, b.down(-390, -310, ORANGE, '#ffd858'));
  b.fill('M52-392Q100-380 130-340Q90-356 52-358Z', BLACK);
  b.limb([54, -366, 86, -362, 120, -346], 11, 2, ORANGE);
  b.dot(26, -382, 9, SNOW);
  b.dot(28, -380, 5.5, '#0c0c1c');
  feet(b, 32);
}

function chick(b: Brush): void {
  b.blob(0, 4, 74, 10, '#6878c850');
  b.leaf(-46, -106, 74, 2.4, '#7c7c9c', 0.24);
  b.leaf(46, -106, 74, 0.74, '#7c7c9c', 0.24);
  b.cut(b.blobShape(0, -66, 62, 68, 0.02), b.radial(8, -70, 80, '#f0ecf0', '#c4c0d0', '#8888a8'));
  b.dabs(40, [-44, -110, 44, -30], ['#ffffff70', '#68688c30'], 18, 1.57, 0.14);
  b.blob(0, -148, 46, 41, BLACK, 0);
  for (const x of [-18, 18]) {
    b.blob(x, -141, 20, 24, SNOW, 0);
    b.dot(x, -146, 5.5, BLACK);
    b.dot(x * 1.45, -132, 6, '#ffb0b0');
  }
  b.fill('M-9-141H9L0-126Z', ORANGE);
  b.at(0, 0, 0.6, 0, () => feet(b, 38));
}

function iceberg(b: Brush, x: number, y: number, scale: number): void {
  b.at(x, y, scale, 0, () => {
    b.fill('M-190 0H190L120 70L-20 110L-140 60Z', b.down(0, 110, '#b8f8f0a0', '#b8f8f000'));
    b.fill('M-190 0L-150-130L-96-160L-40-290L30-240L70-150L130-170L190 0Z', b.across(-190, 190, '#68a0e0', '#a8dcf0'));
    b.fill(
      'M-40-290L30-240L70-150L40-70L60 0H-20L-6-130ZM130-170L190 0H120L104-90ZM-96-160L-70-60L-110 0H-124L-112-80Z',
      b.down(-290, 0, SNOW, '#ffd8d0'),
    );
    b.fill('M-76 0Q-70-84-36-84T4 0Z', b.down(-84, 0, '#2860b0', '#38b8d0'));
  });
}

function whaleTail(b: Brush): void {
  b.cut(
    'M-34 0Q-10-50-18-84C-70-84-118-110-126-160C-80-136-30-160 0-122C30-162 84-140 128-170C122-112 70-86 20-84Q20-44 48 0Z',
    b.down(-170, 0, '#4c5c9c', '#1c2c5c'),
  );
  b.dabs(18, [-110, -100, 110, -40], ['#ffffffc0'], 22, 1.57, 0.12);
  b.scatter(16, [-70, -8, 80, 8], (x, y) => b.dot(x, y, b.range(7, 15), '#ffffffe0'));
}

function ship(b: Brush): void {
  b.fill('M-56-30V-62H-30V-84H30V-30Z', SNOW);
  b.fill('M-20-84v-26h22v26Z', '#f4b02c');
  b.line('M-46-48h0M-26-48h0M-6-48h0M14-48h0M-16-72H22', '#28588c', 8);
  b.line('M58-36V-104M58-100L100-42', BLACK, 2.5);
  b.fill('M-92-32H40L106-44L80 0H-80Z', b.down(-44, 0, '#f04830', '#a01c30'));
}

function seal(b: Brush): void {
  const coat = b.down(-100, 0, '#c8b0a8', '#7c6478');
  for (const angle of [-2.1, -2.9]) b.leaf(-92, -22, 50, angle, '#7c6478');
  b.fill('M-100-24C-60-40-20-64 24-66C24-116 92-116 94-72C96-30 70 0 30 0H-40Q-80 0-100-24Z', coat);
  b.scatter(12, [-50, -40, 30, -14], (x, y) => b.dot(x, y, 3, '#58445c'));
  b.leaf(36, -26, 54, 2.4, '#645068');
  b.blob(66, -66, 17, 11, '#f0e4d8', 0);
  for (const [x, y, radius] of [
    [52, -83, 5],
    [79, -83, 5],
    [66, -72, 4.5],
  ])
    b.dot(x, y, radius, BLACK);
  b.line('M54-66l-20-2m20 6l-18 6M78-66l22-2m-22 6l20 6', BLACK, 1.2);
}

/** A floe's top is the shape, and its side shows below. */
function floe(b: Brush, shape: string, thickness: number): void {
  b.at(0, thickness * 1.6, 1, 0, () => b.fill(shape, '#78e8e070'));
  for (const share of steps(6).reverse())
    b.at(0, thickness * share, 1, 0, () => b.fill(shape, b.across(0, 1080, '#3c80c8', '#78d0e8', '#5898d8')));
  b.fill(shape, b.gradient([900, 700], [200, 1050], '#ffe8dc', SNOW, '#c8d4f8'));
}

/** A family of penguins on the ice, under the midnight sun and the southern lights. */
export function penguins(b: Brush): void {
  b.wash(b.gradient([200, -60], [720, 600], '#141c5c', '#3c4ca0', '#b878b8', '#ffa898', '#ffe8a8'));
  b.scatter(60, [0, 0, 760, 230], (x, y) => star(b, x, y, b.range(3, 11), '#fff8e0'));
  for (const share of steps(170)) {
    const [x, y] = [share * 1080, 190 + Math.sin(share * 8) * 60 - share * 70];
    const colour = blend(['#58f8b8', '#58f8b8', '#78d8f8', '#f888d8'], share);
    b.line(`M${x} ${y}l24-170`, b.down(y - b.range(110, 190), y, `${colour}00`, `${colour}28`, `${colour}a0`), 7);
  }
  b.glow(850, 500, 330, '#fff0b0');
  b.dot(850, 500, 78, '#fffce8');
  for (const [x, y, width] of [
    [960, 300, 260],
    [620, 350, 220],
  ])
    cloud(b, x, y, width, ['#fff0d8', '#ffb8b0', '#b878b0']);
  b.fill('M0 570H1080V1080H0Z', b.gradient([800, 560], [480, 1100], '#f8c0b0', '#48a0c0', '#1c5c9c', '#102c64'));
  b.dabs(170, [-40, 580, 1080, 1080], ['#ffffff40', '#10307840'], 90);
  b.dabs(46, [760, 576, 890, 720], ['#fff4c0d0'], 70);
  iceberg(b, 150, 600, 1.1);
  iceberg(b, 1040, 590, 0.5);
  b.at(690, 596, 0.8, 0, () => ship(b));
  b.at(950, 770, 0.92, 0.08, () => whaleTail(b));
  floe(b, 'M-20 740L90 700L240 716L270 760L150 790L-20 780Z', 20);
  b.at(130, 756, 0.92, 0, () => seal(b));
  floe(b, 'M190 890L340 800L640 790L830 850L870 930L720 1000L400 1010L240 970Z', 38);
  floe(b, 'M900 980L1010 930L1100 950V1040L960 1040Z', 22);
  floe(b, 'M-20 980L70 960L130 1010L60 1050L-20 1040Z', 18);
  b.at(455, 915, 1.3, 0, () => penguin(b, 0.4));
  b.at(660, 945, 1.16, -0.05, () => {
    chick(b);
    b.line('M-40-112Q0-92 40-112M24-104l16 52', '#e03830', 19);
    b.line('M30-72l16-5M34-58l16-5', SNOW, 4);
  });
  b.at(1005, 1000, -0.36, 0, () => penguin(b, 1.3));
  b.at(50, 1010, 0.5, 0.1, () => chick(b));
  for (const [x, y] of [
    [100, 880],
    [160, 850],
    [190, 1050],
  ]) {
    b.leaf(x, y, 56, -0.2, '#ffa848', 0.3);
    b.leaf(x - 18, y + 4, 24, -0.2, '#f07038', 0.6);
    b.dot(x + 43, y - 10, 2.4, BLACK);
  }
  for (const [x, y, scale] of [
    [780, 230, 1.3],
    [700, 270, 0.8],
    [330, 290, 0.9],
  ])
    bird(b, x, y, scale, SNOW);
}
