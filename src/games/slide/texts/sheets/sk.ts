import { plural } from '../../../../platform/format.ts';
import type en from './en.ts';

const moves = (count: number): string => plural(count, { one: '# ťah', few: '# ťahy', other: '# ťahov' });

export default {
  howToPlay: [
    'Poskladajte obrázok, s medzerou vpravo dole.',
    'Ťuknite na dielik v riadku alebo stĺpci s medzerou alebo ho potiahnite. Dieliky po ceste idú s ním.',
    'Podržte malý obrázok a uvidíte celý obrázok.',
  ],
  letterKeysHelp: 'Dieliky posúvajú aj WASD a IJKL.',
  spaceHelp: 'Medzerník zamieša novú plochu.',

  otherShape: 'Iný tvar',
  sides: { width: 'Šírka', height: 'Výška' },

  boardSize: 'Veľkosť plochy',
  skipShuffle: 'Preskočiť miešanie',
  skipShuffleNote: 'Nová plocha je pripravená hneď.',
  mouseAndKeys: 'Myš a klávesy',
  keysMove: 'Klávesy posúvajú',
  keysMoveChoices: { tile: 'Dielik', gap: 'Medzeru' },
  hover: 'Ťah bez klikania',
  hoverNote: 'Dieliky sa posúvajú prejdením myšou.',

  copySolution: 'Kopírovať riešenie',
  copyPosition: 'Kopírovať pozíciu',
  pastePosition: 'Vložiť pozíciu',
  pasteHelp:
    'Dieliky po riadkoch, 0 je medzera. Riadky oddeľte znakom „/“ alebo novým riadkom. Riešenie za nimi, napríklad RU2L, sa otvorí ako záznam.',
  start: 'Štart',

  shortest: 'Minimum',
  bestFound: 'Nájdené',
  movesASecond: 'Ťahy/s',
  inspection: 'Obhliadka',
  inspectionNote: 'Obhliadka je čas pred prvým ťahom. Hodiny ho nerátajú.',
  averagesNote: 'Priemery vynechávajú po 5 % najlepších a najhorších časov, zaokrúhlene nahor.',
  splits: 'Úseky',
  time: 'Čas',
  layer: { rows: 'Riadok', columns: 'Stĺpec', fringes: 'Okraj' },
  lastLayers: { rows: 'Posledné dva riadky', columns: 'Posledné dva stĺpce' },
  lastPart: (sides) => `Posledné ${sides}`,
  fringeNote: 'Okraj je riadok spolu so stĺpcom.',

  plain: 'Len čísla',
  pictures: {
    forest: 'Jesenný les',
    harbour: 'Prístav',
    balloons: 'Balóny',
    reef: 'Útes',
    garden: 'Jazierko s koi',
    christmas: 'Vianoce',
    cat: 'Mačka v okne',
    railway: 'Horská železnica',
    penguins: 'Tučniaky',
    savanna: 'Savana',
    jungle: 'Džungľa',
    space: 'Vesmír',
  },
  addPhoto: 'Fotka',
  camera: 'Odfotiť',
  remove: 'Odstrániť',
  removeTitle: 'Odstrániť fotku?',
  cropTitle: 'Vyberte výrez',
  cropHelp: 'Vyberte potiahnutím. Fotka ostáva v tomto zariadení.',
  cropHelpWithKeys: 'Potiahnite alebo použite šípky. Fotka ostáva v tomto zariadení.',
  zoom: 'Lupa',
  usePhoto: 'Použiť fotku',
  photo: {
    refused: (name, cause) => `Súbor „${name}“ sa neotvoril. ${cause}`,
    tooLarge: 'Má viac ako 64 MB.',
    unreadable: 'Nedá sa prečítať.',
    empty: 'Je prázdny.',
    heic: 'Tento prehliadač nečíta HEIC. Uložte ho ako JPEG alebo urobte snímku obrazovky.',
    damaged: 'Obrázok je poškodený alebo priveľký pre tento prehliadač.',
    scrambled:
      'Tento prehliadač na ochranu pred sledovaním skresľuje obrázky, ktoré stránka číta. Povoľte tejto stránke údaje canvas a skúste to znova.',
    foreign: 'Tento prehliadač ho nečíta ako obrázok. Použite JPEG, PNG alebo WebP.',
  },
  brought: {
    'not-a-move': (place, text) => `Ťah ${place}, „${text}“, nie je U, D, L ani R s prípadným číslom.`,
    'illegal-move': (place, text) =>
      `Ťah ${place}, „${text}“, sa nedá urobiť: toľko dielikov sa tým smerom do medzery posunúť nedá.`,
    'move-after-end': (place, text) => `Hlavolam je poskladaný už pred ťahom ${place}, „${text}“.`,
    unsolved: 'Tieto ťahy pozíciu neposkladajú.',
    'seed-only': 'Toto je semienko, ktoré neobsahuje dieliky. Skopírujte „Game ID“.',
    unread: 'Toto sa nepodarilo prečítať. Skúste znova.',
  },
  review: {
    untimedPhase: (name, count, method) => `${name}: ${moves(count)}. Metódou: ${method}.`,
    phase: (name, count, time, method) => `${name}: ${moves(count)} za ${time}. Metódou: ${method}.`,
    usual: (count, time) => `Zvyčajne máte ${count} za ${time}.`,
    broken: (count) => `Ďalší ťah rozbije hotový rad a oprava trvá ${moves(count)}.`,
    loop: (count) => `Ešte ${moves(count)} a všetky dieliky budú znova tam, kde sú teraz.`,
    circle: (tile, count) => `Dielik ${tile} chodí dokola: o ${moves(count)} je znova tu.`,
    circleOfSeveral: (count) => `Označené dieliky chodia dokola: o ${moves(count)} sú znova tu.`,
    stall: (time) => `Tu ste stáli ${time}. Rámiky ukazujú, čo ide teraz na miesto.`,
    you: 'Vy',
    method: 'Metóda',
    usually: 'Zvyčajne',
    methodNote: 'Čísla sú ťahy. Metóda je tá, ktorú učia rady, z tej istej pozície.',
    usualNote: '„Zvyčajne“ je medián vašich posledných hier tejto veľkosti, skladaných v rovnakom poradí.',
    tooFewNote: (games) =>
      `Vaše zvyčajné čísla sa ukážu po ${games} ďalších výhrach v tejto veľkosti, v rovnakom poradí a bez pomoci.`,
  },
} satisfies typeof en;
