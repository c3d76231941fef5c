import { Refusal, type ReplayFormat } from './problem.ts';

/** Reads big-endian numbers and strings in turn. Reading past the end refuses the file as cut off, unless it `isWhole`. */
export class ByteReader {
  constructor(
    private readonly bytes: Uint8Array,
    readonly format: ReplayFormat,
    public at = 0,
    public isWhole = false,
  ) {}

  damaged(): Refusal {
    return new Refusal({ kind: 'replay-damaged', format: this.format });
  }

  skip(count: number): void {
    if (this.at + count > this.bytes.length)
      throw this.isWhole ? this.damaged() : new Refusal({ kind: 'replay-cut-off', format: this.format });
    this.at += count;
  }

  take(count: number): Uint8Array {
    this.skip(count);
    return this.bytes.subarray(this.at - count, this.at);
  }

  number(byteCount = 1): number {
    this.skip(byteCount);
    let value = 0;
    for (let index = this.at - byteCount; index < this.at; index++) value = value * 256 + this.bytes[index];
    return value;
  }

  signedShort(): number {
    return (this.number(2) << 16) >> 16;
  }

  /** The bytes before the next `end`, which is passed too. */
  takeUntil(end = 0): Uint8Array {
    const place = this.bytes.indexOf(end, this.at);
    return this.take((place < 0 ? this.bytes.length : place) - this.at + 1).subarray(0, -1);
  }
}
