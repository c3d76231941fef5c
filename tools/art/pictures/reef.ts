import type { Brush } from "../brush.ts";
import { flower } from "../motifs.ts";
import { along, blend, heading, steps } from "../shapes.ts";

const INK = "#10244c";
const PEARL = "#fff6e0";

function coral(b: Brush, x: number, y: number, length: number, angle: number, forks: number, colours: string[]): void {
  const [endX, endY] = [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
  b.line(`M${x} ${y}Q${endX} ${(y + endY) / 2 + length / 5} ${endX} ${endY}`, blend(colours, 1 - forks / 5), length * 0.2 + 1);
  if (forks === 0) return;
  for (const side of [-1, 1]) {
    coral(b, endX, endY, length * b.range(0.66, 0.86), angle + side * b.range(0.25, 0.55), forks - 1, colours);
  }
}

function kelp(b: Brush, stalk: number[], colours: string[]): void {
  b.limb(stalk, 9, 3, colours[0]);
  for (const [index, share] of steps(20).entries()) {
    b.leaf(...along(stalk, share), b.range(66, 96), heading(stalk, share) + (index % 2 ? 0.6 : -0.6), blend(colours, share + b.range(-0.2, 0.2)), 0.2);
  }
}

function fish(b: Brush, body: string, fins: string, stripes: string, height: number): void {
  b.fill("M-38 0L-76-26Q-66 0-76 26Z", fins);
  b.fill(`M26 ${-height * 0.6}Q-10 ${-height * 1.5}-40 ${-height * 0.8}L-28 0L-36 ${height * 0.8}Q-14 ${height * 1.3} 14 ${height * 0.6}Z`, fins);
  const shape = `M56 3C34 ${-height * 1.2}-24 ${-height * 1.1}-48 0C-24 ${height * 1.1} 34 ${height * 1.1} 56 3Z`;
  b.cut(shape, body, "#10244c40");
  b.within(shape, () => {
    const bands = "M24-50q-12 50 0 100M-8-50q10 50-4 100M-36-50v100";
    b.line(bands, INK, 12);
    b.line(bands, stripes, 8);
    b.fill(shape, b.down(-height, height, "#ffffff40", "#ffffff00", "#40104050"));
  });
  b.leaf(12, 6, 22, 2.7, fins, 0.5);
  b.dot(37, -5, 5.5, PEARL);
  b.dot(38, -5, 3.4, INK);
}

function turtle(b: Brush): void {
  const skin = b.down(-70, 170, "#dce48c", "#84b470", "#387c6c");
  b.fill("M70-30C80-110 30-160-30-170C0-120 10-80 20-30ZM-110 0Q-170-20-200 10Q-160 34-110 24Z", "#3c8c7c");
  const flesh = "M100-22C140-26 150-56 192-54C226-52 244-30 240-16C226 12 186 12 160 20C130 36 110 50 70 52ZM-90 30Q-150 50-166 96Q-100 96-60 44Z";
  b.cut(flesh, skin);
  b.within(flesh, () => b.scatter(60, [-170, -60, 200, 90], (x, y) => b.blob(x, y, 6, 4.5, "#3c7c5c70", 0.3)));
  b.fill("M-130 16Q0 110 122 14Z", "#f4dc9c");
  const shell = "M-146 18C-110-110 80-130 126 4Q0 56-146 18Z";
  b.cut(shell, b.down(-90, 40, "#f0a844", "#b85c2c", "#6c3430"));
  b.within(shell, () => {
    for (const [x, y] of [[-96, -10], [-44, -8], [14, -8], [72, -14], [-72, -56], [-14, -62], [46, -62]]) {
      b.at(x, y, 1, x / 500, () => {
        b.fill("M-27-14L0-30L27-14V18L0 27L-27 18Z", b.radial(0, -6, 36, "#ffd068", "#c06c2c", "#7c3c2c"));
        b.line("M-27-14L0-30L27-14V18L0 27L-27 18Z", "#fce0a0", 3);
      });
    }
  });
  b.line("M-144 18Q0 54 124 4", "#f4cc7c", 10);
  const flipper = "M92 30C104 100 30 176-56 190C-10 140 24 96 38 42Q66 22 92 30Z";
  b.cut(flipper, skin);
  b.within(flipper, () => b.scatter(44, [-40, 40, 100, 180], (x, y) => b.blob(x, y, 8, 6, "#28645c80", 0.3)));
  b.dot(203, -32, 10, PEARL);
  b.dot(205, -32, 7, INK);
  b.dot(207, -35, 2.2, PEARL);
  b.line("M238-16Q216-6 198-12", "#28645c", 2.5);
}

function jellyfish(b: Brush): void {
  b.glow(0, 0, 110, "#ffb0e0", 0.6);
  for (const x of [-30, -15, 0, 15, 30]) b.limb([x, 0, x + 34, 50, x - 40, 80, x + b.range(-8, 20), b.range(110, 160)], 7, 1, "#ffd0e8c0");
  b.fill("M-50 4C-56-66 56-66 50 4q-12 14-25 2q-12 14-25 0q-12 14-25 0q-12 12-25-2Z", b.down(-50, 12, "#fff0f4", "#f478b4"));
}

function water(b: Brush): void {
  b.wash(b.radial(400, -40, 1150, "#d8fce0", "#44ccc8", "#148cb0", "#14548c", "#1c2c6c"));
  b.dabs(90, [-80, 0, 1080, 100], ["#f0fff060", "#1490b040"], 150, 0, 0.07);
  for (const share of steps(6)) b.ray(380, -160, 0.7 + share * 1.4, b.range(0.025, 0.06), 1100, "#f0ffe030");
  for (const [y, colour] of [[720, "#1878a4"], [820, "#185c90"]] as const) {
    for (const share of steps(11)) {
      const top = y - (share - 0.5) ** 2 * 700;
      b.blob(share * 1080, top + 170, 110, 190, colour, 0.2);
      coral(b, share * 1080, top, b.range(24, 44), -1.57, 3, [colour, colour]);
    }
  }
  const shoal = [40, 480, 120, 80, 500, 120, 760, 210];
  for (const share of steps(64)) {
    const [x, y] = along(shoal, share);
    b.at(x + b.range(-30, 30), y + b.range(-42, 42), b.range(0.7, 1.1), heading(shoal, share), () => {
      b.fill("M18 0Q2-12-12-1L-21-8V8L-12 1Q2 11 18 0Z", blend(["#ffe060", PEARL, "#146c9c", "#14548c"], share));
    });
  }
  b.fill("M0 900Q540 830 1080 900V1080H0Z", b.down(850, 1080, "#4898a8", "#c8d4a8", "#f8dc9c"));
  b.dabs(60, [200, 890, 860, 1080], ["#fff8d070", "#58889840"], 90);
}

function corals(b: Brush): void {
  kelp(b, [40, 800, -40, 600, 110, 420, 20, 230], ["#0c4c58", "#289468", "#9cd060"]);
  kelp(b, [1040, 800, 1120, 600, 960, 500, 1050, 330], ["#0c3c58", "#208468", "#6cb860"]);
  for (const angle of [-2, -1.5, -1.1]) coral(b, 170, 820, 78, angle, 5, ["#a41c58", "#f04c54", "#ffb090"]);
  for (const angle of [-2.1, -1.5]) coral(b, 900, 820, 72, angle, 5, ["#c8502c", "#fca42c", "#ffec90"]);
  for (const [x, y, width] of [[60, 880, 170], [250, 930, 130], [1010, 860, 150], [830, 930, 130], [80, 1050, 200], [980, 1040, 190]]) {
    b.cut(b.blobShape(x, y, width, 100, 0.2), b.down(y - 100, y + 80, "#7c549c", "#382c70", INK));
    b.scatter(22, [x - width * 0.7, y - 70, x + width * 0.7, y + 30], (spotX, spotY) => b.blob(spotX, spotY, 7, 4, b.pick(["#c080c080", "#48c0b880"]), 0.3));
  }
  for (const [x, top] of [[985, 770], [1050, 800], [940, 830], [1005, 860]]) {
    b.limb([1000 + (x - 1000) / 2, 970, x, 900, x, top], 24, 48, b.down(top, 970, "#e888d8", "#60308c"));
    b.blob(x, top, 25, 11, "#ffc4ec");
    b.blob(x, top, 17, 6, "#58246c");
  }
  for (const [x, y, width] of [[60, 830, 84], [95, 866, 70], [40, 900, 76]]) {
    b.cut(b.blobShape(x, y, width, 17, 0.16), b.down(y - 16, y + 18, "#c4f4a0", "#38b098", "#186c78"));
  }
  for (const [x, y, colours] of [[250, 980, ["#a82c74", "#f884a0", "#ffe4d0"]], [800, 1010, ["#14747c", "#50d4b0", "#e8ffc8"]]] as const) {
    for (let arm = 0; arm < 70; arm++) {
      const lean = b.range(-1, 1);
      const [tipX, tipY] = [x + lean * 120, y - (130 - arm) * (1 - lean ** 2 * 0.6)];
      b.limb([x + lean * 40, y, x + lean * 50, tipY + 20, tipX, tipY], 14, 9, b.radial(x, y, 135, ...colours));
      b.dot(tipX, tipY, 6, colours[2]);
    }
  }
  const dome = b.blobShape(80, 1040, 105, 80, 0.05);
  b.cut(dome, b.down(960, 1100, "#ffcc58", "#d8642c"));
  b.within(dome, () => {
    for (const share of steps(6)) b.line(b.blobShape(80, 1050, 12 + share * 100, 10 + share * 84, 0.14), "#a0402c90", 4);
  });
  coral(b, 990, 1100, 50, -1.57, 4, ["#b8243c", "#ff7858"]);
  flower(b, 420, 1020, 56, 5, ["#ffd090", "#ff9848", "#e03c34"]);
}

function crab(b: Brush): void {
  for (const side of [-1, 1]) {
    b.at(0, 0, side, 0, () => {
      b.line("M26 0q24-6 32 14M24 6q18 0 22 20M26-8q22-6 24-26M10-16v-14", "#c82c2c", 5);
      b.fill("M48-28C28-36 36-58 46-60L50-44L60-58C72-46 64-28 48-28Z", "#f05038");
      b.dot(10, -32, 6, PEARL);
      b.dot(10, -32, 3, INK);
    });
  }
  b.blob(0, -2, 34, 20, b.down(-22, 20, "#ff7848", "#c82c2c"), 0.03);
}

/** A turtle over a coral reef. */
export function reef(b: Brush): void {
  water(b);
  corals(b);
  b.at(520, 420, 1.28, -0.24, () => turtle(b));
  b.at(950, 150, 1, 0.2, () => jellyfish(b));
  b.at(815, 80, 0.5, -0.15, () => jellyfish(b));
  b.at(610, 1010, 1.1, 0, () => crab(b));
  b.at(380, 800, -1.15, 0.2, () => fish(b, "#ff7c1c", "#e85418", PEARL, 30));
  b.at(455, 900, -0.7, -0.1, () => fish(b, "#ff7c1c", "#e85418", PEARL, 30));
  b.at(650, 720, 1.15, -0.1, () => fish(b, "#ffdc38", "#ffb020", "#2c64c8", 48));
  b.at(860, 500, -0.85, 0.1, () => fish(b, "#f068a0", "#ffd860", "#ffd860", 36));
  b.at(630, 850, 0.6, 0.1, () => fish(b, "#8c5cd8", "#ffdc38", "#7cf0e0", 30));
  b.at(110, 130, 0.75, 0.2, () => fish(b, "#ffdc38", "#ff9020", PEARL, 44));
  for (const trail of [[830, 290, 880, 220, 690, 140, 700, 30], [290, 740, 250, 680, 320, 640, 270, 580]]) {
    for (const share of steps(6)) {
      const bubble = b.blobShape(...along(trail, share), 4 + share * 9, 4 + share * 9, 0.03);
      b.fill(bubble, "#ffffff30");
      b.line(bubble, "#f0fff8c0", 2);
    }
  }
}
