import { toBase64 } from '../../../core/bytes.ts';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** One bit a cell, lowest first, in base 64. */
export function packCells(bits: ArrayLike<number>): string {
  const bytes = new Uint8Array(Math.ceil(bits.length / 8));
  for (let cell = 0; cell < bits.length; cell++) bytes[cell >> 3] |= bits[cell] << (cell & 7);
  return toBase64(bytes);
}

/** A cell's bit, without unpacking the rest. */
export function packedBit(packed: string, cell: number): number {
  // Base 64 takes the bits of a byte highest first, six to a digit.
  const place = cell ^ 7;
  return (DIGITS.indexOf(packed[Math.floor(place / 6)]) >> (5 - (place % 6))) & 1;
}
