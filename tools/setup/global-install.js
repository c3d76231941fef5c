// `npm install --global <git URL>` prepares its temporary clone with the global flag still set, which leaves the
// package's folder a link to that clone. npm then unpacks through the link and deletes the clone. An empty folder
// in the link's place lets the install end as it should. Dependencies unpacked earlier are lost, so sirv is bundled.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { npm_config_global: isGlobal, npm_config_global_prefix: prefix = '', npm_package_name: name = '' } = process.env;
const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
const clone = realpathSync('.');
const isNpmsClone = /[\\/]tmp[\\/]git-clone\w+$/.test(clone);

if (
  isGlobal &&
  isNpmsClone &&
  existsSync(folder) &&
  lstatSync(folder).isSymbolicLink() &&
  realpathSync(folder) === clone
) {
  unlinkSync(folder);
  mkdirSync(folder);
}
