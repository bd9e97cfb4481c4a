import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describeExports } from '../api-report/exports';
import { describeOperations } from '../api-report/operations';
import { CommandError } from '../command-error';
import { ROOT } from '../project';

const PACKAGES = ['shared-contracts', 'shared-ui'];
/** Test helpers are no contract, and the operations say more as shapes than as zod's types. */
const NOT_BY_TYPE = ['testing', 'operations', 'schema'];

function entryPointsOf(name: string): string[] {
  const source = path.join(ROOT, name, 'src');
  return readdirSync(source)
    .filter((folder) => !NOT_BY_TYPE.includes(folder))
    .sort()
    .map((folder) => path.join(source, folder, 'index.ts'))
    .filter(existsSync);
}

const section = (title: string, lines: string[] = []): string =>
  `## ${title}\n\n\`\`\`\n${lines.join('\n')}\n\`\`\`\n`;

/** Writes each shared package's api-report.md or, with `--check`, fails if one is out of date. */
export default function apiReport(args: string[]): void {
  const exports = describeExports(PACKAGES.flatMap(entryPointsOf));

  for (const name of PACKAGES) {
    const report = [
      `# API report of @portal/${name}\n\nWritten by \`npm run api-report\`. A line that is removed or changed here may break a remote that is already built.\n`,
      ...entryPointsOf(name).map((file) =>
        section(path.basename(path.dirname(file)), exports.get(file)),
      ),
      ...(name === 'shared-contracts' ? [section('operations', describeOperations())] : []),
    ].join('\n');

    const file = path.join(ROOT, name, 'api-report.md');
    if (!args.includes('--check')) writeFileSync(file, report);
    else if (!existsSync(file) || readFileSync(file, 'utf8') !== report) {
      throw new CommandError(
        `The API of ${name} has changed. Run "npm run api-report", and check in its diff that nothing breaks.`,
      );
    }
  }
}
