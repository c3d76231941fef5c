import { plural } from '../../../platform/format.ts';
import type en from './en.ts';

export default {
  tagline: 'Tri hry, vždy vo vrecku',
  play: 'Hrať',
  resume: 'Pokračovať',
  best: 'Rekord',
  path: 'Cesta',
  today: 'Dnes',
  twists: ['Ľahký štart', 'Včelí plást', 'Do výšky', 'Deň bludiska', 'Deň tvarov', 'Pod zámkom', 'Veľké finále'],
  yourDay: 'Váš deň',
  gold: 'Zlato',
  silver: 'Striebro',
  bronze: 'Bronz',
  calendar: 'Kalendár',
  solved: 'vyriešené',
  helped: 'vyriešené s pomocou',
  tried: 'po pokuse',
  dayStreak: (days) => plural(days, { one: '# deň po sebe', few: '# dni po sebe', other: '# dní po sebe' }),
  atLeast: (streak) => `Aspoň ${streak}`,
  records: 'Rekordy',
  settings: 'Nastavenia',
  install: 'Inštalovať',
  updateReady: 'Nová verzia je pripravená.',
  update: 'Aktualizovať',
  noSuchPage: (address) => `Na adrese „${address}“ nie je žiadna stránka.`,
  failed: (cause) => `Niečo sa pokazilo: ${cause}`,
  storage: {
    full: 'Nedá sa ukladať: úložisko zariadenia je plné. Môžete hrať ďalej.',
    blocked: 'Nedá sa ukladať: prehliadač blokuje úložisko tejto stránky. Môžete hrať ďalej.',
    noDatabase:
      'Prehliadač blokuje databázu, preto sa záznamy, fotky a staršie výsledky nedajú uložiť ani zobraziť. Môžete hrať ďalej.',
    damaged: 'Časť uložených údajov je poškodená. Sú odložené bokom; zvyšok je v bezpečí.',
    newer: 'Časť údajov uložila novšia verzia. Zostávajú zachované; ak ich chcete použiť, aktualizujte aplikáciu.',
  },
} satisfies typeof en;
