import type { Brush } from '../brush.ts';
import { bird, cloud, tuft } from '../motifs.ts';
import { along, steps } from '../shapes.ts';

const CREAM = '#fff2d4';
const DARK = '#38182c';
const GRASS = ['#8c4c24', '#c88428', '#f0c050', '#78782c'];
const CROWN = ['#243c34', '#486c34', '#b0a838'];

function acacia(b: Brush, bark: string, crown: string[]): void {
  b.limb([0, 0, 20, -90, -10, -170], 30, 18, bark);
  for (const x of [-150, -60, 40, 140]) b.limb([-8, -150, x * 0.3, -220, x, -272], 15, 4, bark);
  for (const x of [-160, 150, -90, 80, 0]) {
    const y = -304 + Math.abs(x) * 0.17;
    b.blob(x, y, 72, 20, crown[0], 0.15);
    b.dabs(110, [x - 86, y - 22, x + 62, y + 10], crown, 24, -0.1, 0.24);
  }
}

function giraffe(b: Brush): void {
  const coat = b.across(-120, 150, '#ffe08c', '#f4ac40');
  for (const [top, foot, paint] of [
    [-62, -44, '#d08838'],
    [54, 92, '#d08838'],
    [-92, -112, coat],
    [40, 34, coat],
  ] as const) {
    b.limb([top, -290, top + 18, -170, foot - 8, -130, foot, -4], 44, 13, paint);
    b.fill(`M${foot - 9} -14h17l5 18h-24Z`, DARK);
  }
  b.limb([-112, -300, -146, -270, -146, -196], 8, 4, '#d08838');
  b.leaf(-146, -206, 56, 1.6, DARK, 0.2);
  b.limb([8, -366, 62, -450, 102, -628], 26, 16, '#8c4020');
  const body =
    'M-118-290C-116-340-40-338 8-366C60-420 90-540 106-628L146-612C132-500 120-400 90-310C76-240 30-224-20-230C-70-222-120-230-118-290Z';
  b.cut(body, coat);
  b.within(body, () => {
    for (let y = -620; y < -236; y += 33) {
      for (let x = -140 + (y % 2) * 19; x < 160; x += 38)
        b.blob(x + b.range(-3, 3), y, 14, 12, b.pick(['#a84c20', '#bc6024']), 0.26);
    }
    b.fill(body, b.down(-300, -220, '#fff2d400', '#fff2d4a0'));
  });
  b.at(128, -630, 1.12, 0.12, () => {
    b.line('M-10-22l-7-32M8-24l1-33', '#d08838', 7);
    for (const x of [-17, 9]) b.dot(x, -57, 7, DARK);
    b.leaf(-16, -12, 48, -2.75, '#f4ac40');
    b.leaf(-22, -14, 32, -2.75, '#d8785c', 0.26);
    b.fill('M-26-4C-24-38 20-36 36-16L74 2C88 22 66 36 44 30C10 28-24 30-26-4Z', '#ffd478');
    b.blob(64, 16, 17, 16, '#e8a068', 0);
    b.line('M44 22q12 7 28 3M7-10l-7-3', DARK, 2.2);
    b.dot(70, 9, 2.4, DARK);
    b.dot(12, -7, 6, DARK);
    b.dot(14, -9, 2, '#ffffff');
  });
}

function elephant(b: Brush): void {
  const hide = b.down(-220, 0, '#b498b8', '#6c5484');
  b.line('M-48-90V-16M70-90V-16', '#58406c', 42);
  b.line('M-112-140q-24 30-20 70', '#6c5484', 6);
  b.blob(-10, -130, 108, 78, hide, 0.02);
  b.line('M-84-110V-14M38-110V-14', hide, 48);
  for (const x of [-96, -83, -70, 26, 39, 52]) b.blob(x, 2, 5, 6, CREAM, 0);
  b.limb([122, -150, 180, -50, 232, -130, 204, -214], 54, 20, hide);
  b.blob(96, -160, 56, 54, hide, 0.02);
  b.limb([118, -126, 132, -84, 176, -88], 14, 2, CREAM);
  b.cut('M76-196C30-240-24-196-8-146S56-84 74-126Z', b.across(-10, 80, '#d8a8c0', '#886c9c'));
  b.dot(118, -170, 5, DARK);
}

function zebra(b: Brush): void {
  const shape =
    'M-60-84C-40-104 10-92 30-100L58-142L76-144L108-112L98-100L72-110L54-64L48 0H36L30-50Q-4-42-32-52L-46-30L-44 0H-56L-62-34Z';
  b.line('M26-102L58-148', DARK, 12);
  b.line('M-58-84q-18 10-16 40M-30-50l6 48M22-52l-4 50', DARK, 7);
  b.fill(shape, CREAM);
  b.within(shape, () => {
    for (const share of steps(7))
      b.limb([-58 + share * 86, -106, -46 + share * 74, -78, -56 + share * 86, -46], 9, 2, DARK);
    b.line('M30-104l26 20M40-118l26 16M52-134l20 14M-70-32h30M-70-18h30M30-36h24M30-22h24', DARK, 4.5);
    b.dot(104, -106, 12, DARK);
  });
  b.leaf(64, -140, 20, -1.7, CREAM);
  b.dot(80, -128, 2.6, DARK);
}

function flamingo(b: Brush): void {
  b.line('M0 0V-70M4-70L28-44L2-34', '#c8385c', 3.5);
  b.limb([26, -92, 70, -110, -6, -170, 40, -172], 16, 10, '#ff88a0');
  b.fill('M-52-70C-30-120 30-120 38-88C34-60-10-58-52-70Z', '#ff88a0');
  b.leaf(18, -92, 66, 2.85, '#e84c7c', 0.26);
  b.dot(42, -172, 10, '#ff88a0');
  b.limb([48, -173, 66, -170, 64, -150], 10, 2, DARK);
  b.dot(43, -174, 2, DARK);
}

function lion(b: Brush): void {
  const coat = '#f0b050';
  b.line('M110-20q60 10 46-50', coat, 8);
  b.leaf(156, -62, 32, -1.9, '#8c3820');
  b.blob(52, -34, 78, 36, b.down(-70, 0, coat, '#c87830'), 0.02);
  b.line('M-10-8H-74M80-6H34', '#f8c468', 22);
  for (const [radius, colour] of [
    [74, '#8c3820'],
    [58, '#b85424'],
  ] as const) {
    for (const share of steps(18)) b.leaf(-22, -76, radius, share * Math.PI * 2, colour, 0.3);
  }
  for (const x of [-48, 4]) b.dot(x, -106, 11, coat);
  b.blob(-22, -74, 33, 37, coat, 0);
  for (const x of [-31, -13]) b.blob(x, -57, 12, 10, CREAM, 0);
  b.fill('M-31-69h18l-9 11Z', DARK);
  b.line('M-43-83q6 6 12 0M-13-83q6 6 12 0', DARK, 3);
}

/** Giraffes, an elephant and a dozing lion at a waterhole, as the sun goes down. */
export function savanna(b: Brush): void {
  b.wash(b.gradient([900, -60], [420, 640], '#34347c', '#a04888', '#f07850', '#ffc060', '#fff0a8'));
  for (const share of steps(10)) b.ray(420, 470, -3.1 + share * 3.1, 0.07, 1000, '#fff0b024');
  b.glow(420, 450, 380, '#fff0a0');
  b.dot(420, 450, 128, '#fffad8');
  for (const [x, y, width] of [
    [480, 90, 280],
    [960, 130, 240],
    [930, 320, 300],
    [120, 50, 200],
  ])
    cloud(b, x, y, width, ['#ffd8a0', '#f88c78', '#98488c']);
  const mountain = 'M520 640L830 440Q880 420 940 436L1080 530V660Z';
  b.fill(mountain, b.down(430, 650, '#6c4c98', '#e08c80'));
  b.within(mountain, () => b.fill('M740 410H1020V490L976 480L950 512L914 478L880 520L850 480L800 506Z', '#ffe4d8'));
  b.fill('M0 600Q200 560 420 610T1080 610V800H0Z', b.down(580, 700, '#c8685c', '#f0a858'));
  b.fill('M0 650Q500 610 1080 660V1080H0Z', b.gradient([300, 630], [700, 1100], '#ffd468', '#e89c38', '#a85028'));
  b.dabs(260, [-40, 660, 1080, 1080], ['#fff0a050', '#8c402038', '#78782c50'], 80);
  for (const [x, y, scale] of [
    [330, 630, 0.24],
    [1010, 655, 0.32],
    [760, 635, 0.16],
  ])
    b.at(x, y, scale, 0, () => acacia(b, '#70344c', ['#70344c', '#844458']));
  b.at(90, 720, 1.55, 0.05, () => acacia(b, '#4c2430', CROWN));
  const pool = 'M0 880C120 820 300 830 360 900S600 1000 520 1080H0Z';
  b.line(pool, '#8c5030', 22);
  b.fill(pool, b.gradient([380, 840], [100, 1090], '#ffe8a8', '#58b8b8', '#28588c'));
  b.within(pool, () => b.dabs(60, [0, 850, 540, 1080], ['#ffffff80', '#ffb8a070'], 64));
  b.at(190, 810, 0.92, 0, () => elephant(b));
  b.at(990, 770, -0.85, 0, () => zebra(b));
  b.at(820, 830, -0.46, 0, () => giraffe(b));
  b.blob(575, 922, 150, 14, '#58203040');
  b.at(590, 920, 1.12, 0, () => giraffe(b));
  for (const [x, y, scale] of [
    [90, 1040, 0.95],
    [250, 1010, -0.8],
    [380, 1066, 0.85],
  ])
    b.at(x, y, scale, 0, () => flamingo(b));
  b.cut('M730 1080L770 1016L900 990L1080 1000V1080Z', b.down(990, 1080, '#a87888', '#4c3058'));
  b.at(880, 1012, 1.1, 0, () => lion(b));
  b.scatter(26, [520, 1010, 760, 1100], (x, y) => tuft(b, x, y, b.range(60, 110), GRASS));
  b.scatter(12, [660, 700, 1080, 900], (x, y) => tuft(b, x, y, 30, GRASS));
  for (const share of steps(5)) bird(b, ...along([470, 300, 520, 170, 660, 150], share), 0.5 + share * 0.4, DARK);
  bird(b, 420, 420, 1.5, DARK);
  bird(b, 480, 480, 1.1, DARK);
}
