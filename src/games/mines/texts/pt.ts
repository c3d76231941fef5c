import { formatList, plural } from '../../../platform/format.ts';
import type en from './en.ts';
import type { Pair } from './pair.ts';

const WORDS = ['nenhuma', 'uma', 'duas', 'três', 'quatro', 'cinco', 'seis', 'sete', 'oito'];
const SAFE = 'então a casa com o visto é segura';
const fields = { width: 'Largura', height: 'Altura', mines: 'Minas' };

const mines = (count: number): string => plural(count, { one: '# mina', other: '# minas' });
const needs = (pair: Pair): string =>
  `precisa de ${pair.hasSome ? 'mais ' : ''}${WORDS[pair.needs]} ${pair.needs > 1 ? 'minas' : 'mina'}`;
const second = (pair: Pair): string => `o ${pair.first === pair.second ? 'outro ' : ''}${pair.second}`;
const left = (count: number): string => `Fora as marcadas, só ${count > 1 ? 'restam' : 'resta'} ${mines(count)}`;

export default {
  minefield: 'Campo minado',
  minesLeft: 'Minas restantes',
  mines,
  flagMode: 'Bandeira',
  flagTip: 'Segure uma casa para marcar uma mina.',
  zoomIn: 'Aproximar',
  wholeBoard: 'Ver tudo',
  dealing: 'Colocando as minas',
  start: 'Começar',
  showOdds: 'Mostrar o risco',
  noRecord: 'Treino: este jogo não vale recorde',
  holdTime: 'Segurar para pôr bandeira',
  noGuess: 'Sem chutes',
  noGuessNote: 'Os tabuleiros clássicos têm recordes próprios',
  logic: 'Lógica',
  efficiency: 'Eficiência',
  logics: { easy: 'Fácil', any: 'Qualquer', tricky: 'Difícil' },
  grades: { one: 'Fácil', two: 'Pares', chain: 'Cadeias', count: 'Contagem' },
  dealings: { easy: 'lógica fácil', tricky: 'lógica difícil', classic: 'clássico' },
  levels: {
    beginner: 'Iniciante',
    quick: 'Rápido',
    intermediate: 'Intermediário',
    expert: 'Especialista',
    surprise: 'Surpresa',
    custom: 'Outro tamanho',
  },
  fields,
  howToPlay: [
    'Toque para abrir. Abra todas as casas sem mina. O número diz quantas minas o tocam.',
    'Segure ou use o botão direito para pôr uma bandeira, de novo para a dúvida e de novo para limpar. No modo Bandeira, basta tocar.',
    'Toque em um número com todas as suas bandeiras para abrir as casas em volta.',
    'A dica destaca os números; peça de novo para ver a casa e o motivo.',
    'Teclas: as setas movem, Espaço abre, F põe bandeira, + e − dão zoom.',
  ],
  cell: {
    covered: 'coberta',
    flag: 'bandeira',
    unsure: 'dúvida',
    open: 'vazia',
    mine: 'mina',
    fatal: 'mina detonada',
    wrongFlag: 'bandeira errada',
    risk: (odds) => `risco de ${odds}`,
  },
  said: {
    dug: (shows) => `Casa aberta: ${shows}.`,
    opened: (count) => plural(count, { one: '# casa aberta.', other: '# casas abertas.' }),
    flagged: (count) => `Bandeira. Minas restantes: ${count}.`,
    place: (row, column) => `Linha ${row}, coluna ${column}.`,
    start: 'Comece pela casa com o visto.',
  },
  hint: {
    thinking: 'Pensando',
    look: 'Veja os números destacados.',
    lookAt: (shows) => `Veja o ${shows} destacado.`,
    lookAtCount: 'Conte as minas restantes.',
    again: 'Peça de novo para ver a resposta.',
    againForFlag: 'Uma bandeira está errada: peça de novo para ver qual.',
    dig: ': abra-a.',
    unflag: ': tire a bandeira.',
    unflagFirst: '; antes, tire a bandeira.',
    onlyGuess: 'Nenhuma casa é garantida, então é preciso chutar.',
    noneFound: 'Não foi achada uma casa segura, mas a posição é grande demais para ter certeza.',
    guess: (odds) => `A casa circulada é o melhor chute, com risco de ${odds}`,
  },
  why: {
    full: (shows) =>
      `O ${shows} tracejado só toca ${WORDS[shows]} ${shows > 1 ? 'casas cobertas, então são minas' : 'casa coberta, então é uma mina'}.`,
    allFull: 'Cada número tracejado só toca tantas casas cobertas quanto indica, então são minas.',
    overflow: (pair) =>
      `O ${pair.first} destacado ${needs(pair)}, mas ${second(pair)} só permite ${WORDS[pair.inside]} nas casas em comum, então o resto fica fora delas.`,
    forced: 'Os números destacados provam as minas marcadas.',
    forcedByCount: 'Os números destacados e o total de minas provam as minas marcadas.',
    blank: `A casa vazia circulada não toca nenhuma mina, ${SAFE}`,
    complete: (shows) =>
      `O ${shows} circulado já tem ${shows > 1 ? `suas ${WORDS[shows]} minas` : 'sua mina'}, ${SAFE}`,
    within: (pair) =>
      `O ${pair.first} circulado ${needs(pair)} nas casas listradas; isso completa ${second(pair)}, ${SAFE}`,
    overlap: (pair) =>
      `O ${pair.first} circulado ${needs(pair)} e só tem lugar para ${WORDS[pair.outside]} fora das casas listradas; o resto completa ${second(pair)}, ${SAFE}`,
    chain: (shown) =>
      `Com uma mina na casa com o visto, os números ${shown ? `${formatList(shown.map(String))} ` : ''}circulados não bateriam, então ela é segura`,
    chainAndCount: `Os números circulados e o total de minas não permitem uma mina ali, ${SAFE}`,
    noneLeft: `Não há mais minas no tabuleiro, ${SAFE}`,
    usedUp: (count) => `${left(count)}, e os números circulados precisam ${count > 1 ? 'delas' : 'dela'}, ${SAFE}`,
    count: (count) => `${left(count)}; com uma na casa com o visto esse total não bateria, então ela é segura`,
    tooLong: 'A prova é longa demais, mas a casa com o visto é segura',
    firstDig: `A primeira jogada nunca acha uma mina, ${SAFE}`,
    start: `Este tabuleiro começa aqui, ${SAFE}`,
  },
  verdict: {
    provable: 'Dava para deduzir essa mina.',
    needless: (odds) => `Foi um chute desnecessário, com risco de ${odds}.`,
    forced: (odds) => `Foi um chute forçado, com risco de ${odds}.`,
    noneSafe: 'Nenhuma casa era garantida.',
    safest: (odds) => `O menor risco era de ${odds}.`,
    missedStart: 'Foi um chute desnecessário: o tabuleiro começa pela casa com o visto.',
    chord: 'Uma bandeira estava errada.',
    wrongFlag: 'Esta bandeira foi posta em uma casa sem mina.',
    hesitation: (seconds) => `Aqui você pensou por ${seconds} s.`,
  },
  refusal: {
    title: 'Nenhum tabuleiro',
    dense: 'Minas demais: não foi achado um tabuleiro sem chutes. Um clássico pode exigir sorte.',
    logic: 'Não foi achado um tabuleiro deste tamanho com a lógica escolhida.',
    anyLogic: 'Qualquer lógica',
    again: 'Tentar de novo',
    classic: 'Jogar no clássico',
  },
  engineFailed: 'A análise falhou. Tente de novo.',
  files: {
    import: 'Importar um tabuleiro',
    choose: 'Escolher um arquivo',
    paste: 'Ou cole as linhas: * é mina, . é casa segura',
    export: 'Exportar este tabuleiro',
    spoils: 'Exportar mostra as minas, então este jogo não vale recorde.',
    mbf: 'Salvar como MBF',
    text: 'Salvar como texto',
    copy: 'Copiar como texto',
  },
  emptyLink: 'Este link não tem um tabuleiro. Ele precisa de rows, ou de width, height e mines.',
  notWhole: (field, typed) => `${field}: use um número inteiro positivo${typed && `, não “${typed}”`}.`,
  badSize: (most) => `A largura e a altura vão de 1 a ${most}, com ao menos duas casas.`,
  badMineCount: (size, most) => `Um tabuleiro ${size} aceita de 1 a ${mines(most)}.`,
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
    'no-mines': 'não tem minas',
    'no-safe-cell': 'não tem casa segura',
  },
} satisfies typeof en;
