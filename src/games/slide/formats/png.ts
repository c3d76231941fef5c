const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10);
/** Eight bits a channel, RGB, and the only compression and filtering that there are, not interlaced. */
const RGB_FORMAT = [8, 2, 0, 0, 0];
/** Each byte is stored as its difference from the pixel to the left, which packs far better. */
const SUB_FILTER = 1;

const bigEndian = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function chunk(name: string, content: ArrayLike<number>): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(content.length + 12);
  bytes.set([...bigEndian(content.length), ...new TextEncoder().encode(name)]);
  bytes.set(content, 8);
  bytes.set(bigEndian(crc32(bytes.subarray(4, -4))), bytes.length - 4);
  return bytes;
}

/** Opaque RGBA pixels as a PNG file, for a browser whose own encoder cannot be trusted. */
export async function writePng(pixels: ArrayLike<number>, width: number, height: number): Promise<ArrayBuffer> {
  const rows = new Uint8Array(height * (1 + 3 * width));
  let at = 0;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const isFirst = pixel % width === 0;
    if (isFirst) rows[at++] = SUB_FILTER;
    for (let byte = 4 * pixel; byte < 4 * pixel + 3; byte++)
      rows[at++] = pixels[byte] - (isFirst ? 0 : pixels[byte - 4]);
  }
  const packed = await new Response(
    new Blob([rows]).stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const header = chunk('IHDR', [...bigEndian(width), ...bigEndian(height), ...RGB_FORMAT]);
  return new Blob([SIGNATURE, header, chunk('IDAT', new Uint8Array(packed)), chunk('IEND', [])]).arrayBuffer();
}
