import { plural } from '../../../../platform/format.ts';
import type en from './en.ts';

const fields = { width: 'Largura', height: 'Altura', mines: 'Minas' };

export default {
  start: 'Começar',
  settings: {
    flags: 'Bandeiras',
    holdTime: 'Tempo de segurar, em segundos',
    mouseHold: 'Segurar o botão esquerdo põe bandeira',
    unsure: 'Marca de dúvida após a bandeira',
    flagAround: 'Bandeiras em volta do número',
    flagAroundNote: 'Quando ele precisa de todas as casas cobertas',
    board: 'Tabuleiro',
    cellSize: 'Tamanho das casas',
    fit: 'Ajustar',
    dim: 'Esmaecer números já completos',
  },
  kind: 'Tipo de tabuleiro',
  kinds: { square: 'Quadrados', hex: 'Hexágonos', shapes: 'Formas' },
  aboutHexagons: 'Um hexágono toca outros seis. As regras são as mesmas.',
  noGuess: 'Sem chutes',
  noGuessNote: 'Os tabuleiros clássicos têm recordes próprios',
  logic: 'Lógica',
  logics: { easy: 'Fácil', any: 'Qualquer', tricky: 'Difícil' },
  fields,
  howToPlay: {
    goal: 'Abra todas as casas sem mina. O número diz quantas minas o tocam.',
    touch: [
      'Toque para abrir. Segure uma casa para pôr uma bandeira, e de novo para mudar a marca. No modo Bandeira, tocar põe a bandeira e segurar abre.',
      'Toque em um número com todas as suas bandeiras para abrir as casas em volta.',
      'Em casas pequenas, uma lupa mostra onde está o dedo. Deslize para corrigir a mira e solte.',
    ],
    mouse: [
      'Clique para abrir. O botão direito põe uma bandeira e depois muda a marca.',
      'Clique em um número com todas as suas bandeiras para abrir as casas em volta: com o botão esquerdo, o do meio ou os dois juntos.',
      'Mova um tabuleiro grande com a roda, ou arraste-o com o botão do meio ou com Shift.',
    ],
    hint: 'A dica destaca os números; peça de novo para ver a casa e o motivo.',
    keys: 'Teclas: as setas movem, Espaço abre, F põe bandeira, + e − dão zoom.',
  },
  files: {
    import: 'Importar um tabuleiro',
    choose: 'Escolher um arquivo',
    paste: 'Ou cole as linhas: * é mina, . é casa segura',
    export: 'Exportar este tabuleiro',
    spoils: 'Exportar mostra as minas, então este jogo não vale recorde.',
    mbf: 'Salvar como MBF',
    noMbf: 'MBF não guarda hexágonos nem buracos, então este tabuleiro só é salvo como texto.',
    mbfLosesStart: 'MBF não guarda a casa inicial. O texto guarda.',
    text: 'Salvar como texto',
    copy: 'Copiar como texto',
  },
  emptyLink: 'Este link não tem um tabuleiro. Ele precisa de rows, de shape, ou de width, height e mines.',
  unknownShape: (typed, names) => `Não existe a forma “${typed}”. As formas são: ${names}.`,
  fixedByShape: (shape, parameter) =>
    `“${parameter}” não combina com a forma “${shape}”, que tem grade e tamanho próprios.`,
  notWhole: (field, typed) => `${field}: use um número inteiro positivo${typed && `, não “${typed}”`}.`,
  badSize: (most) => `A largura e a altura vão de 1 a ${most}, com ao menos duas casas.`,
  badMineCount: (size, most) =>
    `Um tabuleiro ${size} aceita de 1 a ${plural(most, { one: '# mina', other: '# minas' })}.`,
  unopened: (cause) => `Não é possível abrir este tabuleiro: ${cause}.`,
  unreadable: 'o arquivo não pôde ser lido',
  problems: {
    'too-long': 'ele tem mais de 1 MB',
    'no-board': 'não tem linhas de * e . nem é MBF',
    'several-boards': ({ line }) => `outro tabuleiro começa na linha ${line}`,
    'bad-character': ({ line, character }) => `“${character}” na linha ${line} não é * nem ponto`,
    'unclear-line': ({ line }) =>
      `a linha ${line} pode ser do tabuleiro ou um título: apague-a ou escreva-a com * e pontos`,
    'cut-off': 'está cortado, ou a última linha é curta demais',
    ragged: ({ row, found, expected }) => `a linha ${row} tem comprimento ${found}, e as outras ${expected}`,
    oversized: ({ width, height, most }) => `${width}×${height} passa do limite de ${most}×${most}`,
    'header-mismatch': ({ field, stated, found }) => `diz “${fields[field]}: ${stated}”, mas tem ${found}`,
    'mine-off-board': ({ x, y }) => `a mina em ${x},${y} está fora dele`,
    'repeated-mine': ({ x, y }) => `a mina em ${x},${y} aparece duas vezes`,
    'bad-grid': ({ typed }) => `a grade (grid) deve ser square ou hex, não “${typed}”`,
    'bad-start': ({ typed }) => `o início, “${typed}”, não é o x,y de uma casa segura`,
    'no-mines': 'não tem minas',
    'no-safe-cell': 'não tem casa segura',
  },
} satisfies typeof en;
