import { plural } from '../../../../platform/format.ts';
import type en from './en.ts';

const moves = (count: number): string => plural(count, { one: '# jogada', other: '# jogadas' });

export default {
  howToPlay: [
    'Monte a imagem, com o vão no canto inferior direito.',
    'Toque em uma peça alinhada com o vão ou arraste-a. As peças no caminho vão junto.',
    'Segure a imagem pequena para ver a imagem inteira.',
  ],
  letterKeysHelp: 'WASD e IJKL também deslizam peças.',
  spaceHelp: 'Espaço embaralha um novo tabuleiro.',

  otherShape: 'Outro formato',
  sides: { width: 'Largura', height: 'Altura' },

  boardSize: 'Tamanho do tabuleiro',
  skipShuffle: 'Pular o embaralhamento',
  skipShuffleNote: 'O novo tabuleiro fica pronto na hora.',
  mouseAndKeys: 'Mouse e teclas',
  keysMove: 'As teclas movem',
  keysMoveChoices: { tile: 'A peça', gap: 'O vão' },
  hover: 'Mover sem clicar',
  hoverNote: 'As peças deslizam ao passar o mouse.',

  copySolution: 'Copiar a solução',
  copyPosition: 'Copiar a posição',
  pastePosition: 'Colar uma posição',
  pasteHelp:
    'As peças linha por linha, com 0 para o vão. Separe as linhas com “/” ou uma quebra de linha. Uma solução depois delas, como RU2L, abre como replay.',
  start: 'Começar',

  shortest: 'Mínimo',
  bestFound: 'Melhor encontrado',
  movesASecond: 'Jogadas/s',
  inspection: 'Inspeção',
  inspectionNote: 'Inspeção é o tempo antes da primeira jogada, e não conta no relógio.',
  averagesNote: 'As médias descartam os 5% melhores e os 5% piores tempos, arredondando para cima.',
  splits: 'Parciais',
  time: 'Tempo',
  layer: { rows: 'Linha', columns: 'Coluna', fringes: 'Borda' },
  lastLayers: { rows: 'Duas últimas linhas', columns: 'Duas últimas colunas' },
  lastPart: (sides) => `Último ${sides}`,
  fringeNote: 'Uma borda é uma linha junto com uma coluna.',

  plain: 'Só números',
  pictures: {
    forest: 'Floresta de outono',
    harbour: 'Porto',
    balloons: 'Balões',
    reef: 'Recife',
    garden: 'Lago de carpas',
    christmas: 'Natal',
    cat: 'Gato na janela',
    railway: 'Trem da serra',
    penguins: 'Pinguins',
    savanna: 'Savana',
    jungle: 'Selva',
    space: 'Espaço',
  },
  addPhoto: 'Sua foto',
  camera: 'Câmera',
  remove: 'Remover',
  removeTitle: 'Remover esta foto?',
  cropTitle: 'Escolha um recorte',
  cropHelp: 'Arraste para escolher. A foto fica neste aparelho.',
  cropHelpWithKeys: 'Arraste ou use as setas. A foto fica neste aparelho.',
  zoom: 'Zoom',
  usePhoto: 'Usar esta foto',
  photo: {
    refused: (name, cause) => `O arquivo “${name}” não foi aberto. ${cause}`,
    tooLarge: 'Ele tem mais de 64 MB.',
    unreadable: 'Não foi possível ler.',
    empty: 'Ele está vazio.',
    heic: 'Este navegador não lê HEIC. Exporte como JPEG ou faça uma captura de tela.',
    damaged: 'A imagem está danificada ou é grande demais para este navegador.',
    scrambled:
      'Este navegador embaralha as imagens que uma página lê, para evitar rastreamento. Permita dados de canvas neste site e tente de novo.',
    foreign: 'Não é uma imagem que este navegador consiga ler. Use JPEG, PNG ou WebP.',
  },
  brought: {
    'not-a-move': (place, text) => `A jogada ${place}, “${text}”, não é U, D, L ou R, com ou sem um número.`,
    'illegal-move': (place, text) =>
      `A jogada ${place}, “${text}”, é impossível: não há tantas peças para irem assim para o vão.`,
    'move-after-end': (place, text) => `O quebra-cabeça já está resolvido antes da jogada ${place}, “${text}”.`,
    unsolved: 'Estas jogadas não resolvem a posição.',
    'seed-only': 'Isto é uma semente, que não contém as peças. Copie o “Game ID”.',
    unread: 'Não foi possível ler isto. Tente de novo.',
  },
  review: {
    untimedPhase: (name, count, method) => `${name}: ${moves(count)}. O método leva ${method}.`,
    phase: (name, count, time, method) => `${name}: ${moves(count)} em ${time}. O método leva ${method}.`,
    usual: (count, time) => `Você costuma levar ${count} em ${time}.`,
    broken: (count) => `A próxima jogada desfaz uma fileira pronta, e o conserto leva ${moves(count)}.`,
    loop: (count) => `Depois de mais ${moves(count)}, todas as peças voltam aonde estão agora.`,
    circle: (tile, count) => `A peça ${tile} anda em círculo: depois de ${moves(count)}, volta para cá.`,
    circleOfSeveral: (count) => `As peças marcadas andam em círculo: depois de ${moves(count)}, voltam para cá.`,
    stall: (time) => `Você parou aqui por ${time}. As molduras mostram o que vai para o lugar agora.`,
    you: 'Você',
    method: 'Método',
    usually: 'Habitual',
    methodNote: 'Os números são jogadas. O método é o que as dicas ensinam, a partir da mesma posição.',
    usualNote: '“Habitual” é a mediana dos seus últimos jogos neste tamanho, montados na mesma ordem.',
    tooFewNote: (games) =>
      `Seus números habituais aparecem com outras ${games} vitórias neste tamanho, na mesma ordem e sem ajuda.`,
  },
} satisfies typeof en;
