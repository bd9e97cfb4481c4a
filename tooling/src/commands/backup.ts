import { backUp } from '@portal/gateway/backup';
import { dataDir, folderArgument } from '../project';

export default async function backup(args: string[]): Promise<void> {
  const folder = folderArgument('backup', args);
  const { engine, files, missing } = await backUp({ ...process.env, DATA_DIR: dataDir() }, folder);
  for (const key of missing) console.warn(`The file store lacks ${key}, so the backup does too.`);
  console.log(
    `Backed up the ${engine} database to ${folder}. Stored files: ${Object.keys(files).length}.`,
  );
  // A scheduled backup that looked in the wrong store must not pass for a good one.
  if (missing.length > 0) process.exitCode = 1;
}
