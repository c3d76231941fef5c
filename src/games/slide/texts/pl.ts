import { plural } from '../../../platform/format.ts';
import type en from './en.ts';

const moves = (count: number): string => plural(count, { one: '# ruch', few: '# ruchy', other: '# ruchów' });

export default {
  levels: ['Łatwy', 'Średni', 'Trudny'],
  more: 'Inne rozmiary',
  shuffling: 'Mieszanie',
  board: 'Przesuwanka',
  gap: 'Luka',
  ways: { U: 'w górę', D: 'w dół', L: 'w lewo', R: 'w prawo' },
  slid: (tile, way) => `Kafelek ${tile} ${way}.`,
  pushed: (count, way) => `${plural(count, { few: '# kafelki', other: '# kafelków' })} ${way}.`,
  gapAt: (row, column) => `Luka: wiersz ${row}, kolumna ${column}.`,
  keysHelp: 'Strzałki przesuwają kafelek. Z Shiftem przesuwają kursor, a Enter pcha jego kafelek.',
  stuck: 'Nie ma takiego ruchu.',

  thinking: 'Myślę',
  solverFailed: 'Błąd obliczeń. Spróbuj ponownie.',
  hint: (tile, way) => `Przesuń kafelek ${tile} ${way}.`,
  toGo: (count, isProven) => `Jeszcze ${moves(count)} (${isProven ? 'krócej się nie da' : 'najlepsze znalezione'}).`,
  overLimit: 'Tyle ruchów już nie masz, więc kilka cofnij.',
  solveForMe: 'Ułóż za mnie',
  stop: 'Stop',

  moves: 'Ruchy',

  picture: 'Obrazek',
  numbers: 'Numery',
  peek: 'Przytrzymaj, aby zobaczyć obrazek',

  problems: {
    empty: () => 'Układ jest pusty.',
    'too-long': () => 'Układ ma ponad 1 MB.',
    'too-large': ({ count }) => `Za dużo kafelków (${count}): największa plansza to 10×10.`,
    'not-a-number': ({ text }) => `„${text}” to nie numer kafelka.`,
    'ragged-rows': ({ row, length, expected }) => `Wiersz ${row} ma złą liczbę kafelków: ${length}, a nie ${expected}.`,
    'bad-shape': ({ width, height }) =>
      `Plansza ma ${width}×${height}, a każdy bok musi mieć od 2 do 10, przy co najmniej 6 polach.`,
    'wrong-side': ({ name, side, count }) => `Kafelki (${count}) nie tworzą planszy z ${name}=${side}.`,
    'wrong-count': ({ count }) =>
      `Zła liczba kafelków (${count}): kwadrat ma ich z luką 9, 16, 25 … 100. Inny kształt wymaga wierszy albo szerokości.`,
    'out-of-range': ({ text, highest }) => `Nie ma kafelka ${text}: numery są od 0 do ${highest}.`,
    'repeated-tile': ({ tile, missing }) => `Kafelek ${tile} się powtarza, a brakuje ${missing}.`,
    unsolvable: () => 'Tego układu nie da się ułożyć: trzeba by zamienić dwa kafelki.',
  },
  solvedAlready: 'Ten układ jest już ułożony.',
  badSize: (size) => `„${size}” to nie rozmiar. Podaj liczbę całkowitą od 3 do 10.`,
  badSide: (name, typed) => `„${typed}” to zła wartość „${name}”. Podaj liczbę całkowitą od 2 do 10.`,
  missingSide: (name) => `W linku brakuje „${name}”.`,
  badLink: 'W linku nie ma „size”, „width” ani „tiles”.',
  byMethod: 'Krok po kroku',
} satisfies typeof en;
