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

/** Text as editors save it: UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes);
}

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
