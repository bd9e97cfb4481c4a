import { restore } from '@portal/gateway/backup';
import { dataDir, folderArgument } from '../project';

export default async function restoreBackup(args: string[]): Promise<void> {
  const folder = folderArgument('restore', args);
  const { engine, created_at, files } = await restore(
    { ...process.env, DATA_DIR: dataDir() },
    folder,
  );
  console.log(
    `Restored the ${engine} database as of ${created_at}. Stored files: ${Object.keys(files).length}.`,
  );
}
