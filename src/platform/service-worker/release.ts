import { hashText } from '../../core/random.ts';

/** As `tools/build/release.ts` lists it. */
export interface ReleaseFile {
  url: string;
  /** The start of the SHA-256 of its bytes in hexadecimal, or for a page the stamp that it ends with. */
  revision: string;
}

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: ReleaseFile[] };

const listed = self.__WB_MANIFEST;

export const { scope } = self.registration;

/** This release's files, by their whole addresses. */
export const FILES: ReadonlyMap<string, ReleaseFile> = new Map(
  listed.map(({ url, revision }) => {
    const { href } = new URL(url, scope);
    return [href, { url: href, revision }];
  }),
);

/** The rest, such as the web app manifest, the icons and the no-script pages, is cached as far as the host has it. */
export const isNeededForPlay = ({ url }: ReleaseFile): boolean =>
  /^(index\.html$|assets\/|pictures\/)/.test(url.slice(scope.length));

export const RELEASE_ID = hashText(JSON.stringify(listed)).toString(36);

async function sha256(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Hosts add their own snippets to pages, so a page is known by its stamp. One that is cut short has lost it. */
async function isSameFile({ url, revision }: ReleaseFile, bytes: ArrayBuffer): Promise<boolean> {
  return url.endsWith('.html')
    ? new TextDecoder().decode(bytes).includes(revision)
    : (await sha256(bytes)).startsWith(revision);
}

/** A copy of the response if it holds this very file, and otherwise nothing. */
export async function checked(file: ReleaseFile, response: Response | undefined): Promise<Response | undefined> {
  if (!response?.ok) return undefined;
  const bytes = await response.arrayBuffer().catch(() => undefined);
  // A copy also because some hosts redirect index.html, and a page may not be served from a redirected response.
  return bytes && (await isSameFile(file, bytes)) ? new Response(bytes, { headers: response.headers }) : undefined;
}
