import type en from './en.ts';

export default {
  chapters: {
    lessons: 'Primeiros passos',
    squares: 'Imagens inteiras',
    oblongs: 'Altos e largos',
    limits: 'Cada jogada conta',
    unnumbered: 'Só de olhar',
  },
  names: {
    slide: 'Deslize uma peça',
    push: 'Várias de uma vez',
    oneTile: 'Uma no lugar',
    nextTile: 'A próxima peça',
    lastTwo: 'As duas últimas',
    swapped: 'Trocadas',
    lastRows: 'Últimas linhas',
    whole: 'Tudo junto',
  },
  openings: {
    slideByTouch: 'Toque na peça com a seta, e ela desliza para o vão.',
    slideByMouse: 'Clique na peça com a seta, ou aperte essa seta, e ela desliza para o vão.',
    slideByGapKeys: 'Clique na peça com a seta, ou aperte a seta oposta, e ela desliza para o vão.',
    pushByTouch: 'Toque numa peça mais longe do vão, e ela empurra as do meio.',
    pushByMouse: 'Clique numa peça mais longe do vão, e ela empurra as do meio.',
    oneTile: 'Leve a peça 1 ao quadrado tracejado, pondo sempre o vão à sua frente.',
    nextTile: 'Agora leve a peça 2 ao lugar, sem mexer na 1, que está pronta.',
    lastTwo: 'As duas últimas da linha entram juntas: primeiro estacione a 2 no lugar da 3.',
    swapped: 'As peças 2 e 3 não trocam de lugar direto: primeiro tire uma do canto.',
    lastRows: 'As duas últimas linhas vão por colunas: primeiro estacione a 4 no lugar da 7.',
    whole: 'Agora uma imagem inteira: como sempre, comece pela peça 1.',
  },
  faults: {
    finished: (tile) => `A peça ${tile} está pronta, então deixe-a onde está.`,
    parked: (tile) => `A peça ${tile} está estacionada e deve esperar ali pela outra.`,
    away: (tile) => `Isso afastaria a peça ${tile} do seu quadrado tracejado.`,
    tooMany: (tile) => `Isso empurraria também a peça ${tile}: comece mais perto do vão.`,
    longer: (tile) => `Mover a peça ${tile} agora é um desvio: leve o vão pelo traço.`,
    needless: (tile) => `A peça ${tile} já está no lugar, então deslize a que tem a seta.`,
  },
  notes: {
    alone: 'Agora é com você: primeiro a linha de cima, depois as outras duas por colunas.',
    larger: 'Um tabuleiro maior se monta do mesmo jeito, e aqui a linha de cima já está pronta.',
    wide: 'Com só duas linhas, vá coluna por coluna, da esquerda.',
    tall: 'Um tabuleiro alto vai linha por linha, até sobrarem duas.',
    narrow: 'Aqui cada linha só tem as duas últimas, que entram juntas.',
    limit: 'O contador mostra o limite de jogadas, e o tempo não conta, então planeje antes.',
    together: 'Procure voltas que aproximem várias peças do lugar de uma vez.',
    backwards: 'Aqui nem toda jogada aproxima uma peça do lugar: alguma precisa dar passagem.',
    unnumbered: 'Daqui em diante não há números: segure a imagem pequena para vê-la grande.',
  },
  reached: (last) =>
    last === 1
      ? 'A peça 1 está no lugar e não precisa mais sair.'
      : `As peças de 1 a ${last} estão no lugar e não precisam mais sair.`,
  whole: 'A imagem está pronta.',
} satisfies typeof en;
