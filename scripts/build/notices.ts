import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const RULE = '-'.repeat(80);

/** The licences of the packages that these files come from. Files of our own are passed over. */
export function noticesFor(files: string[]): string {
  const folders = new Set(files.flatMap((file) => packageFolderOf(file) ?? []));
  const notices = [...folders].map((folder) =>
    noticeOf(
      folder,
      files.filter((file) => packageFolderOf(file) === folder),
    ),
  );
  return ['Peruse includes the following third-party software.\n', ...notices.sort()].join(`\n${RULE}\n\n`);
}

function packageFolderOf(file: string): string | undefined {
  return /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0];
}

function noticeOf(folder: string, files: string[]): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    name: string;
    version: string;
    license?: string;
  };
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim());
  if (texts.length === 0 && license === undefined) {
    throw new Error(`${name} ${version} is bundled, but it states no licence.`);
  }
  const binaries = files
    .map((file) => basename(file).replace(/\?.*/, ''))
    .filter((file) => /\.(wasm|ttf)$/.test(file));
  return [
    `${name} ${version}${license === undefined ? '' : ` (${license})`}`,
    ...(binaries.length > 0 ? [`Shipped unchanged: ${[...new Set(binaries)].sort().join(', ')}`] : []),
    ...(texts.length > 0 ? texts : ['The package names this licence and includes no text of it.']),
  ]
    .join('\n\n')
    .concat('\n');
}
