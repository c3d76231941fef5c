import type en from './en.ts';

export default {
  throughput: 'Priepustnosť',
  wasted: 'Zbytočné',
  shareOf: (part, whole) => `${part} z ${whole}`,
  logic: 'Logika',
  about: {
    bbbv: 'je najmenší počet odkrytí, ktorý vyčistí túto plochu.',
    speed: 'je vaša rýchlosť.',
    efficiency: 'je 3BV ÷ všetky vaše ťahy vrátane vlajok a zbytočných pokusov.',
    throughput: 'je 3BV ÷ ťahy, ktoré niečo zmenili. Zbytočné pokusy sa v tejto hre nepočítali.',
    cleared: 'Táto hra nebola vyhratá, preto sa ráta len odkrytá časť 3BV.',
  },
  efficiency: 'Účinnosť',
  grades: { one: 'Ľahká', two: 'Dvojice', chain: 'Reťaze', count: 'Počítanie' },
} satisfies typeof en;
