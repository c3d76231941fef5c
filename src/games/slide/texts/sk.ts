import { plural } from '../../../platform/format.ts';
import type en from './en.ts';

const moves = (count: number): string => plural(count, { one: '# ťah', few: '# ťahy', other: '# ťahov' });

export default {
  levels: ['Ľahká', 'Stredná', 'Ťažká'],
  more: 'Ďalšie veľkosti',
  shuffling: 'Miešanie',
  board: 'Posúvačka',
  gap: 'Medzera',
  ways: { U: 'nahor', D: 'nadol', L: 'doľava', R: 'doprava' },
  slid: (tile, way) => `Dielik ${tile} ${way}.`,
  pushed: (count, way) => `${plural(count, { few: '# dieliky', other: '# dielikov' })} ${way}.`,
  gapAt: (row, column) => `Medzera: riadok ${row}, stĺpec ${column}.`,
  keysHelp: 'Šípky posúvajú dielik. So Shiftom posúvajú kurzor a Enter potlačí jeho dielik.',
  stuck: 'Taký ťah nie je.',

  thinking: 'Premýšľam',
  solverFailed: 'Výpočet zlyhal. Skúste znova.',
  hint: (tile, way) => `Posuňte dielik ${tile} ${way}.`,
  toGo: (count, isProven) => `Ešte ${moves(count)} (${isProven ? 'dokázané minimum' : 'najlepšie nájdené'}).`,
  overLimit: 'Toľko vám už nezostáva, preto niekoľko vráťte.',
  solveForMe: 'Poskladať za mňa',
  stop: 'Stop',

  moves: 'Ťahy',

  picture: 'Obrázok',
  numbers: 'Čísla',
  peek: 'Podržte a uvidíte celý obrázok',

  problems: {
    empty: () => 'Pozícia je prázdna.',
    'too-long': () => 'Pozícia má viac ako 1 MB.',
    'too-large': ({ count }) => `Priveľa dielikov (${count}): najväčšia plocha je 10×10.`,
    'not-a-number': ({ text }) => `„${text}“ nie je číslo dielika.`,
    'ragged-rows': ({ row, length, expected }) => `Riadok ${row} má zlý počet dielikov: ${length}, nie ${expected}.`,
    'bad-shape': ({ width, height }) =>
      `Plocha je ${width}×${height}, ale každá strana musí mať od 2 do 10 a spolu aspoň 6 políčok.`,
    'wrong-side': ({ name, side, count }) => `Dieliky (${count}) netvoria plochu s ${name}=${side}.`,
    'wrong-count': ({ count }) =>
      `Zlý počet dielikov (${count}): štvorec ich má s medzerou 9, 16, 25 … 100. Iný tvar potrebuje riadky alebo šírku.`,
    'out-of-range': ({ text, highest }) => `Dielik ${text} neexistuje: čísla sú od 0 do ${highest}.`,
    'repeated-tile': ({ tile, missing }) => `Dielik ${tile} sa opakuje a ${missing} chýba.`,
    unsolvable: () => 'Táto pozícia sa nedá poskladať: bolo by treba vymeniť dva dieliky.',
  },
  solvedAlready: 'Táto pozícia je už poskladaná.',
  badSize: (size) => `„${size}“ nie je veľkosť. Použite celé číslo od 3 do 10.`,
  badSide: (name, typed) => `„${typed}“ nie je platná hodnota „${name}“. Použite celé číslo od 2 do 10.`,
  missingSide: (name) => `V odkaze chýba „${name}“.`,
  badLink: 'Odkaz nemá „size“, „width“ ani „tiles“.',
  byMethod: 'Krok za krokom',
} satisfies typeof en;
