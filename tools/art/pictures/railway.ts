import type { Brush } from '../brush.ts';
import { bird, cloud, flower, house, tuft } from '../motifs.ts';
import { blend, steps } from '../shapes.ts';

const CREAM = '#fff2d4';
const IRON = '#28243c';
const BRASS = '#f4b02c';
const GRASS = ['#1c5444', '#4c8c40', '#a8c848'];
const DECK = 640;

function fir(b: Brush, x: number, y: number, height: number, colours: string[]): void {
  for (const share of steps(5)) {
    const [half, base] = [height * 0.26 * (1.08 - share), y - share * height * 0.76];
    b.fill(
      `M${x - half} ${base}Q${x - half * 0.3} ${base - height * 0.1} ${x} ${base - height * 0.3}Q${x + half * 0.3} ${base - height * 0.1} ${x + half} ${base}Q${x} ${base + height * 0.04} ${x - half} ${base}Z`,
      b.across(x - half, x + half, ...colours),
    );
  }
}

function peak(b: Brush, x: number, y: number, scale: number, rock: string): void {
  b.at(x, y, scale, 0, () => {
    const outline = 'M0 0L46 44L70 52L150 170L190 180L340 420H-360L-190 200L-140 170L-70 70L-40 56Z';
    b.fill(outline, b.down(0, 420, rock, blend([rock, '#d8ece4'], 0.7)));
    b.within(outline, () => {
      b.fill('M-150 0H150V150L96 120L74 176L36 116L-4 196L-36 124L-84 170L-92 128L-150 160Z', '#fffcf4');
      b.fill('M0 0L-12 70L24 130L0 220L70 310L40 420H360V0Z', '#4838905c');
    });
  });
}

function viaduct(b: Brush): void {
  const arches = steps(5).map((share) => -70 + share * 1100);
  const openings = arches.map((x) => `H${x}V800A82 92 0 0 1 ${x + 164} 800V1000`).join('');
  const wall = `M-100 ${DECK}V1000${openings}H1200V${DECK}Z`;
  b.at(18, -2, 1, 0, () => b.fill(wall, '#74485c'));
  b.cut(wall, b.gradient([0, DECK], [900, 1100], '#f8d498', '#dc9c68', '#a06868'));
  b.within(wall, () => {
    for (let y = DECK + 24; y < 1000; y += 22) {
      for (let x = (y % 44) - 44; x < 1080; x += 46)
        b.fill(`M${x} ${y}h42v18h-42Z`, b.pick(['#fff4d438', '#84403024', '#ffffff10']));
    }
    for (const x of arches) b.line(`M${x} 800A82 92 0 0 1 ${x + 164} 800`, '#fff0c8', 26);
  });
  b.cut(`M0 ${DECK}H1080v20H0Z`, '#fff0c8');
  b.line(`M0 ${DECK - 2}H1080`, IRON, 6);
}

function wheel(b: Brush, x: number, radius: number): void {
  b.dot(x, -radius, radius, IRON);
  b.dot(x, -radius, radius * 0.8, '#d8402c');
  for (const share of steps(5))
    b.at(x, -radius, 1, share * Math.PI, () => b.line(`M${-radius * 0.74} 0H${radius * 0.74}`, '#781c28', 2.5));
  b.dot(x, -radius, radius * 0.22, BRASS);
}

function carriage(b: Brush, x: number, colour: string): void {
  b.line(`M${x} -34h190`, IRON, 8);
  b.cut(`M${x} -124h168v94h-168Z`, b.down(-124, -30, blend([colour, CREAM], 0.2), colour));
  b.fill(`M${x} -116h168v46h-168Z`, CREAM);
  for (const left of [12, 64, 116]) {
    b.fill(`M${x + left} -110h40v34h-40Z`, '#34688c');
    b.blob(x + left + 20, -79, 12, 6, b.pick(['#d8402c', BRASS, '#78b048']));
    b.dot(x + left + 20, -92, 8, b.pick(['#f0b888', '#a86840']));
  }
  b.line(`M${x + 10} -52h148`, BRASS, 3);
  b.fill(`M${x - 8} -122q6-20 30-20h124q24 0 30 20Z`, '#484060');
  for (const along of [34, 134]) wheel(b, x + along, 19);
}

function engine(b: Brush): void {
  b.ray(238, -112, 0.04, 0.16, 260, '#fff4b070');
  b.fill('M172-130l-12-62h56l-12 62Z', b.across(160, 216, '#585070', IRON));
  b.line('M158-194h60', BRASS, 10);
  b.fill('M96-128v-18a20 22 0 0 1 40 0v18Z', b.across(96, 136, '#ffe898', '#c87c1c'));
  b.cut('M60-136H222q26 44 0 88H60Z', b.down(-136, -48, '#f87858', '#dc3028', '#8c1c2c'));
  b.fill('M200-136h22q26 44 0 88h-22Z', IRON);
  b.line('M100-134v84M150-134v84M198-134v84', BRASS, 5);
  b.dot(238, -112, 11, '#fff4b0');
  b.cut('M-24-172H70V-44H-24Z', b.down(-172, -44, '#2c8864', '#14504c'));
  b.fill('M-4-154h54v46h-54Z', '#ffd878');
  b.dot(26, -124, 12, '#e8a070');
  b.fill('M12-130q14-20 28 0h8Z', '#1c4c7c');
  b.fill('M-38-170q60-34 122 0Z', IRON);
  b.line('M-40-42H236', IRON, 14);
  b.fill('M226-44l46 40h-50Z', BRASS);
  for (const [x, radius] of [
    [22, 40],
    [108, 40],
    [182, 21],
  ])
    wheel(b, x, radius);
  b.line('M34-30H120L196-44', '#e8e4f0', 7);
}

function cow(b: Brush): void {
  b.line('M-30 0v-36M-16 0v-36M22 0v-36M34 0v-36', '#e8d8c0', 9);
  const body = b.blobShape(0, -50, 48, 28, 0.03);
  b.fill(body, '#fffcf0');
  b.within(body, () => {
    for (const [x, y] of [
      [-26, -62],
      [14, -42],
      [26, -76],
    ])
      b.blob(x, y, 17, 14, '#8c4828', 0.25);
  });
  b.line('M-46-60q-14 10-10 32', '#8c4828', 3);
  b.line('M46-86l-6-12M62-86l6-12', CREAM, 4);
  b.blob(54, -76, 25, 5, '#8c4828');
  b.blob(54, -70, 15, 19, '#a85c34');
  b.blob(55, -56, 13, 9, '#f4b8a8');
  for (const x of [48, 61]) b.dot(x, -74, 2.4, IRON);
  b.fill('M44-46h10l3 14h-16Z', BRASS);
}

/** A steam train crosses a stone viaduct under the mountains. */
export function railway(b: Brush): void {
  b.wash(b.gradient([0, 0], [800, 560], '#1c58a8', '#48a0d8', '#a8e0e4', '#fff0c4'));
  for (const share of steps(9)) b.ray(985, 110, 1.2 + share * 2.4, 0.07, 1000, '#fff8d824');
  b.glow(985, 110, 260, '#fff4b0');
  b.dot(985, 110, 60, '#fffce8');
  cloud(b, 150, 80, 250, ['#ffffff', '#e4ecfc', '#a8b8e4']);
  peak(b, 90, 250, 0.95, '#7480c0');
  peak(b, 1020, 270, 0.85, '#a080b4');
  peak(b, 690, 90, 1.35, '#7870b4');
  b.fill('M0 560Q200 500 420 600T1080 520V1000H0Z', b.down(520, 900, '#78b488', '#d0dc80', '#68a858'));
  b.scatter(46, [0, 570, 1080, 620], (x, y) => fir(b, x, y, b.range(60, 90), ['#6cac84', '#34746c']));
  b.scatter(26, [0, 790, 1080, 900], (x, y) => fir(b, x, y, b.range(60, 100), ['#58a060', '#1c5c54']));
  const river = 'M440 700C380 790 480 830 410 920S420 1040 330 1080H800C700 1020 500 990 500 920S450 790 470 700Z';
  b.fill('M0 950Q540 900 1080 950V1080H0Z', b.down(920, 1080, '#88b848', '#347848'));
  b.line(river, '#e8dca0', 12);
  b.fill(river, b.down(720, 1080, '#d8f8f0', '#48c0d8', '#1c78b8'));
  b.within(river, () => b.dabs(60, [340, 760, 760, 1080], ['#ffffffb0'], 46));
  viaduct(b);
  for (const x of [340, 562, 782]) b.foliage(x, 990, 56, GRASS, 16);
  b.cut('M0 800Q200 830 330 990T360 1080H0Z', b.down(800, 1080, '#c4d858', '#58a040'));
  b.cut('M1080 830Q860 850 740 1080H1080Z', b.down(830, 1080, '#a0c848', '#2c7448'));
  b.at(110, 900, 1.35, 0, () =>
    house(b, 2, { wall: CREAM, roof: '#c8402c', shade: '#644058', windows: ['#34688c', '#ffd878'] }),
  );
  fir(b, 1030, 930, 300, ['#489058', '#103c44']);
  b.at(880, 1020, -1.25, 0, () => cow(b));
  b.scatter(30, [0, 1000, 330, 1090], (x, y) => tuft(b, x, y, 54, GRASS));
  b.scatter(17, [10, 970, 300, 1070], (x, y) =>
    flower(
      b,
      x,
      y,
      b.range(17, 27),
      9,
      b.pick([
        [BRASS, '#e8e0e8', '#ffffff'],
        [CREAM, '#2840b8', '#6488f8'],
        [BRASS, '#c02860', '#f878a0'],
      ]),
    ),
  );
  b.scatter(6, [970, 1010, 1080, 1070], (x, y) => flower(b, x, y, 24, 11, ['#a8581c', '#f4a018', '#ffe858']));
  for (const [x, y] of [
    [640, 1055],
    [450, 1040],
  ])
    b.blob(x, y, 30, 17, b.down(y - 17, y + 17, '#d8d0d4', '#686484'), 0.15);
  for (const share of steps(15).reverse()) {
    const [x, y, radius] = [
      770 - share ** 1.3 * 560,
      372 - Math.sin(share * 1.9) * 160 + b.range(-16, 16),
      20 + share * 50,
    ];
    b.cut(
      b.blobShape(x, y, radius * 1.15, radius, 0.06),
      b.down(y - radius, y + radius, '#ffffff', '#fff4e8', '#d0c4e4'),
      '#30306028',
    );
  }
  b.at(545, DECK - 4, 1.22, 0, () => {
    carriage(b, -420, '#e89820');
    carriage(b, -226, '#2c64b0');
    engine(b);
  });
  for (const [x, y, scale] of [
    [420, 70, 1.3],
    [490, 110, 0.8],
    [900, 250, 0.9],
  ])
    bird(b, x, y, scale, '#2c3860');
}
