import { plural } from '../../../../platform/format.ts';
import type en from './en.ts';

const moves = (count: number): string => plural(count, { one: '# ruch', few: '# ruchy', other: '# ruchów' });

export default {
  howToPlay: [
    'Ułóż obrazek, z luką w prawym dolnym rogu.',
    'Stuknij lub przeciągnij kafelek w linii z luką. Kafelki po drodze jadą z nim.',
    'Przytrzymaj mały obrazek, aby zobaczyć całość.',
  ],
  letterKeysHelp: 'WASD i IJKL też przesuwają kafelki.',
  spaceHelp: 'Spacja miesza nową planszę.',

  otherShape: 'Inny kształt',
  sides: { width: 'Szerokość', height: 'Wysokość' },

  boardSize: 'Wielkość planszy',
  skipShuffle: 'Pomijaj mieszanie',
  skipShuffleNote: 'Nowa plansza jest gotowa od razu.',
  mouseAndKeys: 'Mysz i klawisze',
  keysMove: 'Klawisze przesuwają',
  keysMoveChoices: { tile: 'Kafelek', gap: 'Lukę' },
  hover: 'Ruch bez klikania',
  hoverNote: 'Kafelki przesuwają się po najechaniu myszą.',

  copySolution: 'Kopiuj rozwiązanie',
  copyPosition: 'Kopiuj układ',
  pastePosition: 'Wklej układ',
  pasteHelp:
    'Kafelki wiersz po wierszu, 0 to luka. Wiersze oddziel znakiem „/” albo nową linią. Rozwiązanie pod nimi, np. RU2L, otworzy się jako powtórka.',
  start: 'Start',

  shortest: 'Minimum',
  bestFound: 'Znalezione',
  movesASecond: 'Ruchy/s',
  inspection: 'Inspekcja',
  inspectionNote: 'Inspekcja to czas przed pierwszym ruchem. Zegar go nie liczy.',
  averagesNote: 'Średnie pomijają po 5% najlepszych i najgorszych czasów, z zaokrągleniem w górę.',
  splits: 'Etapy',
  time: 'Czas',
  layer: { rows: 'Wiersz', columns: 'Kolumna', fringes: 'Brzeg' },
  lastLayers: { rows: 'Dwa ostatnie wiersze', columns: 'Dwie ostatnie kolumny' },
  lastPart: (sides) => `Ostatnie ${sides}`,
  fringeNote: 'Brzeg to wiersz razem z kolumną.',

  plain: 'Same numery',
  pictures: {
    forest: 'Jesienny las',
    harbour: 'Port',
    balloons: 'Balony',
    reef: 'Rafa',
    garden: 'Staw z koi',
    christmas: 'Święta',
    cat: 'Kot w oknie',
    railway: 'Górska kolej',
    penguins: 'Pingwiny',
    savanna: 'Sawanna',
    jungle: 'Dżungla',
    space: 'Kosmos',
  },
  addPhoto: 'Zdjęcie',
  camera: 'Aparat',
  remove: 'Usuń',
  removeTitle: 'Usunąć to zdjęcie?',
  cropTitle: 'Wybierz kadr',
  cropHelp: 'Przeciągnij, aby wybrać. Zdjęcie zostaje na tym urządzeniu.',
  cropHelpWithKeys: 'Przeciągnij lub użyj strzałek. Zdjęcie zostaje na tym urządzeniu.',
  zoom: 'Zbliżenie',
  usePhoto: 'Użyj zdjęcia',
  photo: {
    refused: (name, cause) => `Nie otwarto pliku „${name}”. ${cause}`,
    tooLarge: 'Ma ponad 64 MB.',
    unreadable: 'Nie da się go odczytać.',
    empty: 'Jest pusty.',
    heic: 'Ta przeglądarka nie czyta HEIC. Zapisz go jako JPEG lub zrób zrzut ekranu.',
    damaged: 'Obraz jest uszkodzony lub za duży dla tej przeglądarki.',
    scrambled:
      'Ta przeglądarka dla ochrony przed śledzeniem zniekształca obrazy odczytywane przez strony. Zezwól tej stronie na dane canvas i spróbuj ponownie.',
    foreign: 'Ta przeglądarka nie czyta go jako obrazu. Użyj JPEG, PNG lub WebP.',
  },
  brought: {
    'not-a-move': (place, text) => `Ruch ${place}, „${text}”, to nie U, D, L ani R z ewentualną liczbą.`,
    'illegal-move': (place, text) =>
      `Ruchu ${place}, „${text}”, nie da się wykonać: nie ma tylu kafelków, które weszłyby tak w lukę.`,
    'move-after-end': (place, text) => `Układ jest ułożony już przed ruchem ${place}, „${text}”.`,
    unsolved: 'Te ruchy nie układają tego układu.',
    'seed-only': 'To ziarno, które nie zawiera kafelków. Skopiuj „Game ID”.',
    unread: 'Nie udało się tego odczytać. Spróbuj ponownie.',
  },
  review: {
    untimedPhase: (name, count, method) => `${name}: ${moves(count)}. Metodą: ${method}.`,
    phase: (name, count, time, method) => `${name}: ${moves(count)} w ${time}. Metodą: ${method}.`,
    usual: (count, time) => `Zwykle masz ${count} w ${time}.`,
    broken: (count) => `Następny ruch psuje gotową linię, a naprawa to ${moves(count)}.`,
    loop: (count) => `Jeszcze ${moves(count)} i wszystkie kafelki będą znów tam, gdzie teraz.`,
    circle: (tile, count) => `Kafelek ${tile} krąży w kółko: ${moves(count)} i znów jest tutaj.`,
    circleOfSeveral: (count) => `Zaznaczone kafelki krążą w kółko: ${moves(count)} i znów są tutaj.`,
    stall: (time) => `Tu był postój: ${time}. Ramki pokazują, co teraz idzie na miejsce.`,
    you: 'Ty',
    method: 'Metoda',
    usually: 'Zwykle',
    methodNote: 'Liczby to ruchy. Metoda to ta, której uczą rady, od tego samego układu.',
    usualNote: '„Zwykle” to mediana twoich ostatnich gier w tym rozmiarze, ułożonych w tej samej kolejności.',
    tooFewNote: (games) =>
      `Twoje zwykłe wyniki pojawią się po ${games} innych wygranych w tym rozmiarze, w tej samej kolejności i bez pomocy.`,
  },
} satisfies typeof en;
