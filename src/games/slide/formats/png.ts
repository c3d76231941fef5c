import { encode } from 'fast-png';

/** Opaque RGBA pixels as a PNG file, for a browser whose own encoder cannot be trusted. */
export function writePng(pixels: ArrayLike<number>, width: number, height: number): ArrayBuffer {
  const data = Uint8Array.from(pixels).filter((_, index) => index % 4 < 3);
  return encode({ width, height, data, channels: 3 }).slice().buffer;
}
