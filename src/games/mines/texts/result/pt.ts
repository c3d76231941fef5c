import type en from './en.ts';

export default {
  throughput: 'Rendimento',
  wasted: 'Em vão',
  shareOf: (part, whole) => `${part} de ${whole}`,
  logic: 'Lógica',
  about: {
    bbbv: 'é o mínimo de escavações que limpa este tabuleiro.',
    speed: 'é a sua velocidade.',
    efficiency: 'é 3BV ÷ tudo o que você fez, com bandeiras e tentativas em vão.',
    throughput: 'é 3BV ÷ as jogadas que mudaram algo. As tentativas em vão não foram contadas neste jogo.',
    cleared: 'Este jogo não foi vencido, então só conta a parte do 3BV que foi limpa.',
  },
  efficiency: 'Eficiência',
  grades: { one: 'Fácil', two: 'Pares', chain: 'Cadeias', count: 'Contagem' },
} satisfies typeof en;
