import path from 'node:path';
import { run } from '@portal/tooling/processes';

/** Unpacks what `npm pack` makes into `directory`, and gives the project's folder there. */
export async function unpackTarball(directory: string): Promise<string> {
  const printed = await run('npm', ['pack', '--silent', `--pack-destination=${directory}`]);
  await run('tar', ['--extract', `--file=${printed.trim()}`], { cwd: directory });
  return path.join(directory, 'package');
}
