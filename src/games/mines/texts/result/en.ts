export default {
  throughput: 'Throughput',
  wasted: 'Wasted',
  shareOf: (part: string, whole: string): string => `${part} of ${whole}`,
  logic: 'Logic',
  about: {
    bbbv: 'is the fewest digs that clear this board.',
    speed: 'is your speed.',
    efficiency: 'is 3BV ÷ all that you did, flags and wasted tries included.',
    throughput: 'is 3BV ÷ the moves that changed something. Wasted tries were not counted in this game.',
    cleared: 'This game was not won, so only the 3BV that was cleared counts.',
  },
  efficiency: 'Efficiency',
  grades: { one: 'Easy', two: 'Pairs', chain: 'Chains', count: 'Counting' },
};
