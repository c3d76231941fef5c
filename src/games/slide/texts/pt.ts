import { plural } from '../../../platform/format.ts';
import type en from './en.ts';

const moves = (count: number): string => plural(count, { one: '# jogada', other: '# jogadas' });

export default {
  levels: ['Fácil', 'Médio', 'Difícil'],
  more: 'Mais tamanhos',
  shuffling: 'Embaralhando',
  board: 'Quebra-cabeça',
  gap: 'Vão',
  ways: { U: 'para cima', D: 'para baixo', L: 'para a esquerda', R: 'para a direita' },
  slid: (tile, way) => `Peça ${tile} ${way}.`,
  pushed: (count, way) => `${plural(count, { other: '# peças' })} ${way}.`,
  gapAt: (row, column) => `Vão na linha ${row}, coluna ${column}.`,
  keysHelp: 'As setas deslizam uma peça. Com Shift movem um cursor, e Enter empurra a peça dele.',
  stuck: 'Nenhuma peça se move assim.',

  thinking: 'Pensando',
  solverFailed: 'O cálculo falhou. Tente de novo.',
  hint: (tile, way) => `Deslize a peça ${tile} ${way}.`,
  toGo: (count, isProven) => `Mais ${moves(count)} (${isProven ? 'mínimo provado' : 'melhor encontrado'}).`,
  overLimit: 'É mais do que resta, então desfaça algumas.',
  solveForMe: 'Resolver para mim',
  stop: 'Parar',

  moves: 'Jogadas',

  picture: 'Imagem',
  numbers: 'Números',
  peek: 'Segure para ver a imagem inteira',

  problems: {
    empty: () => 'A posição está vazia.',
    'too-long': () => 'A posição tem mais de 1 MB.',
    'too-large': ({ count }) => `Peças demais (${count}): o maior tabuleiro é 10×10.`,
    'not-a-number': ({ text }) => `“${text}” não é um número de peça.`,
    'ragged-rows': ({ row, length, expected }) =>
      `A linha ${row} tem o número errado de peças: ${length}, e não ${expected}.`,
    'bad-shape': ({ width, height }) =>
      `O tabuleiro é ${width}×${height}, mas cada lado deve ter de 2 a 10, com pelo menos 6 casas.`,
    'wrong-side': ({ name, side, count }) => `As peças (${count}) não formam um tabuleiro com ${name}=${side}.`,
    'wrong-count': ({ count }) =>
      `Número errado de peças (${count}): com o vão, um quadrado tem 9, 16, 25 … 100. Outro formato precisa das linhas ou da largura.`,
    'out-of-range': ({ text, highest }) => `Não há peça ${text}: os números vão de 0 a ${highest}.`,
    'repeated-tile': ({ tile, missing }) => `A peça ${tile} se repete, e falta a ${missing}.`,
    unsolvable: () => 'Esta posição não tem solução: seria preciso trocar duas peças.',
  },
  solvedAlready: 'Esta posição já está resolvida.',
  badSize: (size) => `“${size}” não é um tamanho. Use um número inteiro de 3 a 10.`,
  badSide: (name, typed) => `“${typed}” não serve para “${name}”. Use um número inteiro de 2 a 10.`,
  missingSide: (name) => `Falta “${name}” neste link.`,
  badLink: 'Este link não tem “size”, “width” nem “tiles”.',
  byMethod: 'Passo a passo',
} satisfies typeof en;
