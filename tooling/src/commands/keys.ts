import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { evaluateData } from '../build/evaluate';
import { CommandError } from '../command-error';
import { ROOT, WEB_PACKAGES } from '../project';

const OUTPUT = path.join(ROOT, 'shared-contracts/src/i18n/keys.generated.ts');
const HEADER = '// Written by `npm run keys`, from the English catalogues.\n';
const SHARED = ['shared-contracts', 'shared-ui'].map((name) => path.join(ROOT, name));

function cataloguesIn(directory: string): string[] {
  const source = path.join(directory, 'src');
  return readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => path.basename(file) === 'en-US.ts')
    .map((file) => path.join(source, file));
}

/** A catalogue names the type of its keys by ending in `satisfies Messages<ThatType>`. */
async function declare(file: string): Promise<string> {
  const name = /satisfies Messages<(\w+)>/.exec(readFileSync(file, 'utf8'))?.[1];
  if (!name) throw new CommandError(`${file} must end in "satisfies Messages<…Key>".`);
  const keys = Object.keys(await evaluateData<object>(file)).filter((key) => !key.endsWith('_one'));
  return `export type ${name} =\n${keys.map((key) => `  | '${key}'`).join('\n')};\n`;
}

/** Declares every catalogue's keys in shared-contracts or, with `--check`, fails if they are out of date. */
export default async function keys(args: string[]): Promise<void> {
  const directories = [...SHARED, ...WEB_PACKAGES.map(({ directory }) => directory)];
  const declarations = await Promise.all(directories.flatMap(cataloguesIn).map(declare));
  const text = [HEADER, ...declarations.sort()].join('\n');

  if (!args.includes('--check')) writeFileSync(OUTPUT, text);
  else if (readFileSync(OUTPUT, 'utf8') !== text)
    throw new CommandError('An English catalogue has changed its keys. Run "npm run keys".');
}
