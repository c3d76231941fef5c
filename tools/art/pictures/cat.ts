import type { Brush } from '../brush.ts';
import { blossom, cloud, flower, house, star } from '../motifs.ts';
import { along, blend, steps } from '../shapes.ts';

const CREAM = '#fff2d4';
const DARK = '#301828';
const STRIPE = '#c05820';
const LEAVES = ['#1c4c40', '#3c8844', '#98c850'];
const WINDOW = 'M190 800V300C190-20 890-20 890 300V800Z';

function townAtDusk(b: Brush): void {
  b.wash(b.gradient([620, 40], [480, 700], '#141c58', '#34489c', '#a068b0', '#ffa080'));
  b.scatter(46, [190, 60, 890, 400], (x, y) => star(b, x, y, b.range(4, 13), CREAM));
  b.glow(710, 230, 190, '#fff0c0', 0.8);
  b.fill('M716 160A72 72 0 1 0 780 262A62 62 0 0 1 716 160Z', '#fff8d8');
  cloud(b, 320, 330, 200, ['#ffd0c0', '#c888b8', '#68589c']);
  b.fill('M770 700V470L800 370L830 470V700Z', '#483878');
  b.dot(800, 496, 16, '#ffd868');
  for (const y of [640, 720, 810]) {
    for (let x = 190 + (y % 60); x < 900; x += 104) {
      const colours = {
        wall: b.pick(['#8868a8', '#b87090', '#5878a8']),
        roof: '#40285c',
        shade: '#281c50',
        windows: ['#ffd868', '#ffb048', '#40306c'],
      };
      b.at(x, y, 0.9, 0, () => house(b, b.pick([1, 2]), colours));
    }
  }
}

function curtain(b: Brush, colours: string[]): void {
  const cloth = 'M0 0H300C280 240 190 400 90 500C130 600 150 700 140 800H0Z';
  b.cut(cloth, b.down(0, 800, colours[1], colours[0]));
  b.within(cloth, () => {
    for (const share of steps(4))
      b.limb([30 + share * 230, -10, 30 + share * 200, 280, share * 70, 500], 34, 6, '#20082838');
    for (const share of steps(2))
      b.limb([share * 70, 500, share * 110, 640, 10 + share * 110, 810], 6, 28, '#20082838');
    for (let y = 40; y < 800; y += 70) {
      for (let x = y % 140 < 70 ? 20 : 65; x < 300; x += 90)
        flower(b, x, y, 18, 6, ['#f4b02c', colours[2], colours[2]]);
    }
  });
  b.line('M-10 516Q50 526 96 494', '#f4b02c', 18);
}

function gingerCat(b: Brush): void {
  const coat = b.across(-150, 150, '#ffb858', '#f08c30', '#d06824');
  const tail = [90, -30, 250, -10, 200, 130, 90, 150];
  b.limb(tail, 56, 40, coat);
  b.dot(90, 150, 20, CREAM);
  for (const share of [0.25, 0.42, 0.58, 0.74, 0.88]) b.blob(...along(tail, share), 21, 9, STRIPE);
  const body = 'M-76-300C-100-220-160-160-150-60Q-144 0-90 0H90Q144 0 150-60C160-160 100-220 76-300Z';
  b.cut(body, coat);
  b.within(body, () => {
    for (const side of [-1, 1])
      for (const y of [-220, -172, -124, -76])
        b.limb([side * 160, y + 10, side * 110, y - 12, side * (40 - y * 0.1 + 22), y + 14], 26, 1, STRIPE);
    b.fill('M-56-300C-70-220-30-160 0-120C30-160 70-220 56-300Z', CREAM);
  });
  b.line('M-66-120Q-70-60-62-20M66-120Q70-60 62-20M0-104V-14', '#b0501c', 4);
  for (const x of [-34, 34]) {
    b.blob(x, -12, 33, 20, CREAM, 0);
    b.line(`M${x - 10} -10v14M${x + 10} -10v14`, '#d0a080', 3);
  }
  b.line('M-70-282Q0-236 70-282', '#1c7c8c', 17);
  b.dot(0, -244, 16, b.radial(-5, -250, 24, '#fff0a0', '#e09818'));
  b.at(0, -360, 1, -0.09, () => catHead(b));
}

function catHead(b: Brush): void {
  const sides = (draw: () => void): void => {
    for (const side of [-1, 1]) b.at(0, 0, side, 0, draw);
  };
  sides(() => {
    b.fill('M30-78Q70-130 106-142Q122-90 104-30Z', '#e88030');
    b.fill('M54-74Q76-106 97-117Q104-86 96-52Z', '#f8b0a8');
  });
  b.cut(
    'M0-90C70-90 112-50 116 0L132 22L112 32C96 78 50 92 0 92S-96 78-112 32L-132 22L-116 0C-112-50-70-90 0-90Z',
    b.radial(-20, -10, 150, '#ffc468', '#f89c38', '#d87028'),
  );
  b.limb([0, -90, 0, -60, 0, -34], 20, 1, STRIPE);
  b.blob(0, 62, 38, 27, CREAM, 0);
  sides(() => {
    b.limb([32, -86, 28, -64, 20, -44], 16, 1, STRIPE);
    for (const y of [-8, 20]) b.limb([116, y, 100, y, 84, y + 8], 14, 1, STRIPE);
    b.blob(22, 46, 28, 21, CREAM, 0);
    const eye = 'M24 8C26-32 72-34 80-8C76 20 44 24 24 8Z';
    b.fill(eye, b.down(-26, 20, '#58a038', '#d8e868'));
    b.line(eye, DARK, 3.5);
    b.blob(51, -4, 11, 18, DARK, 0);
    b.line('M0 36v12q14 20 30 4', '#8c4030', 3);
    b.line('M42 42Q100 28 164 36M44 50Q104 48 160 66M42 58Q90 66 136 94', '#fffcf0', 2.2);
  });
  for (const x of [-56, 46]) b.dot(x, -12, 5.5, '#ffffff');
  b.fill('M-14 24Q0 18 14 24Q8 38 0 40Q-8 38-14 24Z', '#e8687c');
}

function geraniums(b: Brush): void {
  b.foliage(0, -150, 104, LEAVES, 38);
  for (const [x, y] of [
    [-52, -230],
    [36, -262],
    [72, -186],
  ]) {
    b.line(`M0-120Q${x} -150 ${x} ${y}`, LEAVES[1], 5);
    b.scatter(13, [x - 26, y - 24, x + 26, y + 20], (across, down) =>
      blossom(b, across, down, 18, [CREAM, '#c01838', '#ff5860']),
    );
  }
  b.cut('M-58-90H58L44 0H-44Z', b.across(-58, 58, '#f0905c', '#a8442c'));
  b.cut('M-66-106H66V-80H-66Z', b.across(-66, 66, '#f8a470', '#b85030'));
  b.line('M-46-48l15 14 15-14 16 14 16-14 15 14 15-14', CREAM, 4);
}

function teapotOnBooks(b: Brush): void {
  for (const [index, colour] of ['#7d3869', '#2c8060', '#e0a028'].entries()) {
    const [x, y] = [-100 + (index % 2) * 16, -32 - index * 32];
    b.cut(`M${x} ${y}h190v32h-190Z`, colour);
    b.fill(`M${x + 14} ${y + 6}h176v20h-176Z`, CREAM);
    b.line(`M${x + 24} ${y + 13}h160m-160 6h160`, '#c8a880', 1.2);
  }
  b.line('M56-190C120-210 116-120 56-126', '#e0e8f8', 12);
  b.limb([-50, -126, -100, -130, -80, -180, -112, -196], 30, 13, '#f4f8ff');
  b.cut(b.blobShape(0, -152, 68, 56, 0), b.radial(-24, -172, 110, '#ffffff', '#a8b8e0'));
  b.fill('M-36-200Q0-232 36-200Z', '#2858b0');
  b.dot(0, -222, 9, '#2858b0');
  for (const [x, radius] of [
    [-40, 13],
    [0, 27],
    [40, 13],
  ])
    flower(b, x, -150, radius, 8, ['#f4b02c', '#183c98', '#4880d8']);
  b.limb([-114, -206, -160, -250, -70, -280, -120, -340], 4, 20, '#ffffff70');
}

function wool(b: Brush, x: number, y: number, radius: number, colour: string): void {
  const ball = b.blobShape(x, y, radius, radius, 0);
  b.cut(ball, colour);
  b.within(ball, () => {
    for (const angle of [0.5, -0.8])
      b.at(x, y + angle * 30, radius / 60, angle, () => {
        for (const share of steps(4)) b.line(`M-70 ${share * 44 - 22}q70-30 140 0`, blend([colour, CREAM], 0.45), 4);
      });
    b.fill(ball, b.radial(x - 20, y - 20, radius * 1.6, '#20082800', '#20082870'));
  });
}

function mouse(b: Brush): void {
  b.line('M-40-14C-90-6-70-60-104-56', '#e8a0a0', 4);
  b.fill('M-46 0C-56-60 10-70 30-44L62-22Q50 0 20 0Z', b.down(-60, 0, '#d0c4c8', '#887c94'));
  b.dot(14, -58, 18, '#b0a4b4');
  b.dot(15, -57, 11, '#f8b8b8');
  b.dot(38, -31, 3.4, DARK);
  b.dot(62, -22, 4.5, '#e8687c');
  b.fill('M76 0V-30L150-50V0Z', '#ffcc40');
  for (const [x, y] of [
    [96, -16],
    [122, -28],
    [136, -10],
  ])
    b.dot(x, y, 6, '#d89420');
}

/** A ginger cat on a window sill, with the town's lights behind it. */
export function cat(b: Brush): void {
  b.wash(b.gradient([0, 0], [1080, 1080], '#e8b060', '#d88848', '#8c4848'));
  b.line(WINDOW, '#8c5030', 56);
  b.within(WINDOW, () => {
    townAtDusk(b);
    b.line('M540 40V800M190 420H890', CREAM, 14);
  });
  b.line(WINDOW, CREAM, 26);
  curtain(b, ['#8c1830', '#e04838', CREAM]);
  b.at(1080, 0, -1, 0, () => curtain(b, ['#14485c', '#289098', '#c8f0e0']));
  const lights = [-20, 20, 540, 210, 1100, 20];
  b.line('M-20 20Q540 210 1100 20', DARK, 3);
  for (const [index, share] of steps(12).entries()) {
    const [[x, y], colour] = [along(lights, share), ['#ffd848', '#ff7868', '#78e8c0', '#f8a0f0'][index % 4]];
    b.glow(x, y + 18, 52, colour);
    b.blob(x, y + 18, 11, 16, blend([colour, '#ffffff'], 0.35), 0);
  }
  b.fill('M0 830H1080V1080H0Z', b.across(0, 1080, '#38886c', '#1c5060', '#483c7c'));
  for (let x = 20; x < 1080; x += 216) b.line(`M${x} 890h176v110h-176Z`, '#ffffff28', 5);
  b.fill('M0 1030H1080V1080H0Z', b.across(0, 1080, '#c08048', '#784030'));
  b.cut('M0 780H1080V846H0Z', b.down(780, 846, '#f0c080', '#d89c58', '#d89c58', '#8c5030'));
  b.dabs(26, [-60, 786, 1080, 826], ['#8c503050'], 170, 0, 0.012);
  b.at(195, 806, 1.08, 0, () => geraniums(b));
  b.at(905, 810, 1.05, 0, () => teapotOnBooks(b));
  b.blob(530, 812, 190, 16, '#40182050');
  b.at(520, 812, 1.16, 0, () => gingerCat(b));
  b.line('M150 1010C260 1100 300 920 380 980S420 1080 560 1056', '#f05878', 6);
  wool(b, 130, 985, 76, '#e03860');
  wool(b, 290, 1020, 46, '#f0a820');
  b.at(850, 1056, 1.25, 0, () => mouse(b));
}
