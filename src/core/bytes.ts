import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

const CHUNK = 0x8000;

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHUNK)
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  } catch {
    return undefined;
  }
}

/** In the encoding that a byte order mark states, or else in `encoding`. What does not decode becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array, encoding = 'utf-8'): string => legacyHookDecode(bytes, encoding);

/** Undefined where the stream fails, or its output passes `limit` bytes. */
export async function transform(
  input: Uint8Array<ArrayBuffer>,
  stream: CompressionStream | DecompressionStream,
  limit: number,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  // Fed in small pieces, so that a tiny input cannot unpack to gigabytes before the limit is seen.
  let fed = 0;
  const source = new ReadableStream({
    pull(controller) {
      if (fed >= input.length) return controller.close();
      controller.enqueue(input.subarray(fed, fed + 1024));
      fed += 1024;
    },
  });
  const reader = source.pipeThrough(stream).getReader();
  const output = new Uint8Array(limit);
  let length = 0;
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      if (length + piece.value.length > limit) return void (await reader.cancel());
      output.set(piece.value, length);
      length += piece.value.length;
    }
    return output.slice(0, length);
  } catch {
    return undefined;
  }
}
