import type en from './en.ts';

export default {
  chapters: {
    lessons: 'Pierwsze ruchy',
    squares: 'Całe obrazki',
    oblongs: 'Wzdłuż i wszerz',
    limits: 'Liczy się każdy ruch',
    unnumbered: 'Na oko',
  },
  names: {
    slide: 'Przesuń kafelek',
    push: 'Kilka naraz',
    oneTile: 'Jeden na miejsce',
    nextTile: 'Następny kafelek',
    lastTwo: 'Ostatnie dwa',
    swapped: 'Zamienione',
    lastRows: 'Ostatnie wiersze',
    whole: 'Wszystko razem',
  },
  openings: {
    slideByTouch: 'Dotknij kafelka ze strzałką, a wsunie się w lukę.',
    slideByMouse: 'Kliknij kafelek ze strzałką lub naciśnij tę strzałkę, a wsunie się w lukę.',
    slideByGapKeys: 'Kliknij kafelek ze strzałką lub naciśnij przeciwną strzałkę, a wsunie się w lukę.',
    pushByTouch: 'Dotknij kafelka dalej od luki, a popchnie te po drodze.',
    pushByMouse: 'Kliknij kafelek dalej od luki, a popchnie te po drodze.',
    oneTile: 'Doprowadź kafelek 1 do przerywanej ramki, wciąż robiąc przed nim lukę.',
    nextTile: 'Teraz doprowadź kafelek 2, omijając luką gotowy kafelek 1.',
    lastTwo: 'Dwa ostatnie w wierszu wchodzą razem, więc najpierw zaparkuj 2 na miejscu 3.',
    swapped: 'Kafelków 2 i 3 nie da się po prostu zamienić, więc najpierw wyprowadź jeden z rogu.',
    lastRows: 'Dwa ostatnie wiersze układa się kolumnami, więc najpierw zaparkuj 4 na miejscu 7.',
    whole: 'Teraz cały obrazek: jak zawsze, zacznij od kafelka 1.',
  },
  faults: {
    finished: (tile) => `Kafelek ${tile} jest gotowy, więc go nie ruszaj.`,
    parked: (tile) => `Kafelek ${tile} jest zaparkowany i musi tam czekać na drugi.`,
    away: (tile) => `To oddaliłoby kafelek ${tile} od jego przerywanej ramki.`,
    tooMany: (tile) => `To popchnęłoby też kafelek ${tile}, więc zacznij bliżej luki.`,
    longer: (tile) => `Ruch kafelkiem ${tile} to teraz droga naokoło, więc prowadź lukę po linii.`,
    needless: (tile) => `Kafelek ${tile} jest już na miejscu, więc przesuń ten ze strzałką.`,
  },
  notes: {
    alone: 'Teraz samodzielnie: najpierw górny wiersz, potem dwa pozostałe kolumnami.',
    larger: 'Większą planszę układa się tak samo, a górny wiersz jest tu już gotowy.',
    wide: 'Gdy wiersze są tylko dwa, układaj kolumnami od lewej.',
    tall: 'Wysoką planszę układaj wierszami, aż zostaną dwa.',
    narrow: 'Tu każdy wiersz to dwa ostatnie kafelki, które wchodzą razem.',
    limit: 'Licznik pokazuje limit ruchów, a czas się nie liczy, więc najpierw pomyśl.',
    together: 'Szukaj obrotów, które zbliżają do celu kilka kafelków naraz.',
    backwards: 'Tu nie każdy ruch zbliży kafelek do celu: któryś musi najpierw ustąpić.',
    unnumbered: 'Odtąd nie ma numerów, więc przytrzymaj mały obrazek, aby go powiększyć.',
  },
  reached: (last) =>
    last === 1
      ? 'Kafelek 1 jest na miejscu i już tam zostanie.'
      : `Kafelki od 1 do ${last} są na miejscach i już tam zostaną.`,
  whole: 'Obrazek jest gotowy.',
} satisfies typeof en;
