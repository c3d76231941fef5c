import type { Brush } from '../brush.ts';
import { bird, blossom, cloud, house, tuft } from '../motifs.ts';
import { along, blend, type Point, polygon, steps } from '../shapes.ts';

const CREAM = '#fff2d4';
const HAZE = '#d4dcc0';
const FIELDS = ['#e8b83c', '#78a440', '#c86c38', '#b0c050', '#3c8458', '#f0d478', '#9470ac', '#5c9848'];
const TREES = ['#1c4444', '#34704c', '#98b84c'];
const OUTLINE = [
  [0, -112, 74, -112, 114, -52, 96, 6],
  [96, 6, 82, 52, 38, 88, 20, 118],
];

function balloon(b: Brush, colours: string[], band: string): void {
  const profile = OUTLINE.flatMap((curve) => steps(16).map((share) => along(curve, share)));
  const seam = (share: number): Point[] => profile.map(([x, y]) => [-x * Math.cos(share * Math.PI), y]);
  b.line('M-19 118L-13 150M19 118L13 150M-6 118L-5 150M6 118L5 150', '#54342c', 1.2);
  for (let gore = 0; gore < 9; gore++) {
    const panel = polygon([...seam(gore / 9), ...seam((gore + 1.03) / 9).reverse()]);
    b.fill(panel, colours[gore % colours.length]);
    b.within(panel, () => {
      const [left, right] = [gore, gore + 1].map((edge) => -102 * Math.cos((edge / 9) * Math.PI));
      const y = -22 + Math.sin(((gore + 0.5) / 9) * Math.PI) * 14;
      b.fill(`M${left} ${y}L${(left + right) / 2} ${y - 20}L${right} ${y}L${(left + right) / 2} ${y + 20}Z`, band);
      b.wash(b.across(left, right, '#ffffff14', '#40204018'));
    });
  }
  const envelope = polygon([...seam(0), ...seam(1).reverse()]);
  b.within(envelope, () => {
    b.line('M-90 50Q0 84 90 50', band, 9);
    b.fill(envelope, b.radial(-45, -45, 175, '#fff8d050', '#fff8d000', '#38184830', '#38184890'));
    b.glow(0, 116, 60, '#ffc040');
  });
  b.blob(0, 118, 20, 4, '#74302c', 0);
  b.leaf(0, 136, 24, -1.57, '#ffe070', 0.25);
  for (const [x, coat] of [
    [-6, '#d8402c'],
    [7, '#28648c'],
  ] as const) {
    b.blob(x, 149, 5, 6, coat);
    b.dot(x, 140, 3.4, '#e8a878');
    b.blob(x, 137.5, 4, 1.8, '#54342c');
    b.line(`M${x * 1.5} 146l${x} -7`, coat, 2.2);
  }
  b.fill('M-16 150H16L13 172Q0 175-13 172Z', b.across(-16, 16, '#d89848', '#80482c'));
  b.line('M-16 151H16M-14 159H14M-13 166H13', '#64382c', 1.4);
}

function hill(b: Brush, ridge: number[], depth: number, slant: number): void {
  const hazy = (colour: string): string => blend([HAZE, colour], 0.48 + depth * 0.52);
  const place = (across: number, down: number): Point => {
    const [x, y] = along(ridge, across);
    return [x + down * slant, y + down];
  };
  const edge = (from: number, to: number, down: number): Point[] =>
    steps(8).map((share) => place(from + (to - from) * share, down));
  const tall = 36 + depth * 66;
  const hedges: Point[] = [];
  for (let row = 0; row < 4; row++) {
    for (let from = -0.3; from < 1.3; ) {
      const to = from + b.range(0.09, 0.17) + depth * 0.07;
      const colour = hazy(b.pick(FIELDS));
      const field = polygon([...edge(from, to, row * tall), ...edge(to, from, (row + 1) * tall)]);
      b.fill(
        field,
        b.down(
          place(from, row * tall)[1] - 30,
          place(from, row * tall)[1] + tall * 1.5,
          blend([colour, CREAM], 0.25),
          colour,
        ),
      );
      const ploughedAcross = b.pick([true, false]);
      for (const share of steps(7)) {
        const furrow = ploughedAcross
          ? edge(from, to, (row + share) * tall)
          : [row, row + 1].map((end) => place(from + (to - from) * share, end * tall));
        b.line(`M${furrow.join('L')}`, '#30402c22', 1 + depth * 4);
      }
      b.line(field, hazy(TREES[1]), 2 + depth * 3);
      hedges.push(
        ...edge(from, from + 0.035, row * tall).filter((_, index) => index % 8 === 0 && b.range(0, 1) < 0.55),
      );
      from = to;
    }
  }
  for (const [x, y] of hedges) {
    const size = (7 + depth * 15) * b.range(0.7, 1.2);
    b.leaf(x - size / 2, y + 3, size * 3, 0.15, '#1c444440', 0.16);
    b.blob(
      x,
      y - size * 0.9,
      size * 0.8,
      size * 1.15,
      b.across(x - size, x + size, ...TREES.map(hazy).reverse()),
      0.16,
    );
  }
}

function sheep(b: Brush): void {
  b.line('M-10 0v-12M10 0v-12', '#34282c', 3.5);
  for (const x of [-11, 0, 11]) b.blob(x, -19, 11, 12, CREAM, 0.15);
  b.blob(23, -20, 7, 8, '#34282c');
}

/** Hot-air balloons over patchwork hills, just after sunrise. */
export function balloons(b: Brush): void {
  b.wash(b.gradient([760, -40], [420, 660], '#246c9c', '#58acbc', '#c4e0cc', '#ffd49c', '#ffb888'));
  for (const share of steps(9)) b.ray(150, 520, -2.6 + share * 2.55, 0.07, 1100, '#fff4cc28');
  b.dabs(50, [-100, 10, 1080, 540], ['#ffffff24'], 280, -0.06, 0.03);
  b.glow(150, 520, 330, '#fff4c0');
  b.dot(150, 520, 66, '#fffce8');
  for (const [x, y, width] of [
    [110, 120, 300],
    [680, 110, 230],
    [1000, 330, 320],
    [720, 480, 330],
    [90, 400, 200],
    [1040, 70, 150],
  ]) {
    cloud(b, x, y, width, ['#fffcf0', '#ffecd8', '#e4b4b8']);
  }
  b.fill(
    'M0 590Q90 540 200 580L330 530Q400 560 480 570L640 520L720 556L880 470L960 520L1030 490L1080 520V760H0Z',
    b.down(470, 650, '#8490c0', '#e4d4c4'),
  );
  b.fill(
    'M880 470L850 530L872 560L820 640H600L720 556ZM640 520L622 560L640 600H440L480 570ZM1030 490L1010 540L1030 600H920L960 520Z',
    b.down(470, 620, '#ffe4d0c0', '#ffe4d000'),
  );
  hill(b, [-60, 610, 300, 560, 640, 690, 1140, 580], 0.1, -1.2);
  hill(b, [-60, 740, 300, 780, 700, 600, 1140, 700], 0.5, 0.9);
  const river =
    'M560 702C470 750 700 760 660 810C620 860 700 900 760 1000H1080V930C900 900 730 870 736 812C742 750 520 750 576 699Z';
  b.line(river, '#dcdc90', 9);
  b.fill(river, b.down(700, 980, '#f8f4dc', '#84c8d0', '#3484ac'));
  b.within(river, () => b.dabs(50, [560, 740, 1080, 1000], ['#ffffff90'], 50));
  for (const x of [548, 572, 596]) b.foliage(x, 700, 22, ['#487c68', '#6c9c70', '#b0c880'], 8);
  b.fill('M640 838q8-26 16-26h90q10 0 18 26h-26q-10-22-28 0h-14q-14-22-28 0Z', '#c07c58');
  for (const [x, y] of [
    [830, 800],
    [900, 818],
    [800, 845],
  ]) {
    b.at(x, y, 0.52, 0, () => house(b, 1, { wall: CREAM, roof: '#c8482c', shade: '#544468', windows: ['#44546c'] }));
  }
  hill(b, [-60, 860, 260, 740, 640, 980, 1140, 1010], 1, -0.7);
  b.at(170, 865, 1, 0, () => {
    b.fill('M-30 0L-18-96H18L30 0Z', b.across(-30, 30, CREAM, CREAM, '#b09ca0'));
    b.fill('M-23-94Q0-136 23-94ZM-7 0v-20q7-10 14 0v20Z', '#a83c2c');
    for (const quarter of [0, 1, 2, 3]) {
      b.at(0, -96, 1, 0.5 + quarter * 1.57, () => {
        b.fill('M16 0H80V19H16Z', CREAM);
        b.line('M0 0H80V19H16V0M32 0v19M48 0v19M64 0v19', '#64382c', 2.2);
      });
    }
  });
  b.cut('M0 1010Q260 930 520 1020T900 1080H0Z', b.down(970, 1080, '#8cb848', '#2c6848'));
  for (const [x, y, scale] of [
    [300, 1012, 1.2],
    [385, 1030, -1.3],
    [480, 1056, 1.4],
  ])
    b.at(x, y, scale, 0, () => sheep(b));
  b.foliage(1040, 1050, 100, TREES, 24);
  b.scatter(18, [0, 1040, 240, 1090], (x, y) => tuft(b, x, y, 60, TREES));
  b.scatter(12, [0, 1000, 220, 1070], (x, y) => blossom(b, x, y, b.range(14, 22), ['#34282c', '#b82424', '#f85434']));
  b.at(630, 575, 0.3, 0, () => balloon(b, ['#e88c78', CREAM], '#9470ac'));
  b.at(990, 520, 0.55, 0.03, () => balloon(b, ['#3c8458', '#b0c050'], CREAM));
  b.at(110, 250, 0.62, -0.04, () => balloon(b, ['#7d3869', '#e898a8'], CREAM));
  b.at(830, 230, 1.15, 0.05, () => balloon(b, ['#1c5c8c', CREAM, '#38a4a8'], '#f4b02c'));
  b.at(425, 282, 2.2, -0.04, () => balloon(b, ['#dc3c28', '#f8902c', '#ffd058', CREAM], '#1c5c74'));
  for (const [x, y] of [
    [250, 50],
    [300, 30],
    [680, 370],
    [720, 345],
    [260, 500],
  ])
    bird(b, x, y, 0.65, '#2c4460');
}
