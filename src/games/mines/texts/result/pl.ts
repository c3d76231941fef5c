import type en from './en.ts';

export default {
  throughput: 'Przepustowość',
  wasted: 'Zmarnowane',
  shareOf: (part, whole) => `${part} z ${whole}`,
  logic: 'Logika',
  about: {
    bbbv: 'to najmniejsza liczba odkryć, która czyści tę planszę.',
    speed: 'to twoja szybkość.',
    efficiency: 'to 3BV ÷ wszystkie twoje ruchy, razem z flagami i zmarnowanymi próbami.',
    throughput: 'to 3BV ÷ ruchy, które coś zmieniły. W tej grze nie liczono zmarnowanych prób.',
    cleared: 'Ta gra nie została wygrana, więc liczy się tylko odkryta część 3BV.',
  },
  efficiency: 'Wydajność',
  grades: { one: 'Łatwa', two: 'Pary', chain: 'Łańcuchy', count: 'Liczenie' },
} satisfies typeof en;
