/** Of a mask of up to 24 bits: it adds them up in pairs, then in fours, then by bytes. */
export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x555555);
  const nibbles = (pairs & 0x333333) + ((pairs >> 2) & 0x333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f, 0x01010101) >> 24;
}

export const highestBit = (mask: number): number => 31 - Math.clz32(mask);

export const lowestBit = (mask: number): number => highestBit(mask & -mask);
