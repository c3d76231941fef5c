import type { Plugin } from 'vite';

/** jQuery's own modules, less ajax, parsing markup, serialising, wrapping, offsets, dimensions and the deprecated calls. */
const PARTS = [
  'traversing',
  'queue',
  'attributes',
  'event',
  'event/trigger',
  'manipulation',
  'css',
  'css/showHide',
  'effects',
];

const ENTRY = '\0jquery';
const SOURCE = /\/node_modules\/jquery\/src\//;

/**
 * A custom build of jQuery, as its makers offer one: the parts above, with the browser's selector engine in place
 * of jQuery's own and no code for Internet Explorer. The tests get the same build.
 */
export function trimmedJquery(): Plugin {
  return {
    name: 'trimmed-jquery',
    enforce: 'pre',
    config: () => ({ optimizeDeps: { exclude: ['jquery'] }, test: { server: { deps: { inline: [SOURCE] } } } }),
    resolveId(id, importer = '') {
      if (id === 'jquery') return ENTRY;
      if (id.endsWith('/selector.js') && SOURCE.test(importer)) return this.resolve('jquery/src/selector-native.js');
      return undefined;
    },
    load(id) {
      if (SOURCE.test(id) && id.includes('/isIE.js')) return 'export const isIE = false;';
      if (id !== ENTRY) return undefined;
      const imports = PARTS.map((part) => `import 'jquery/src/${part}.js';`);
      return ["export { jQuery as default } from 'jquery/src/core.js';", ...imports].join('\n');
    },
  };
}
