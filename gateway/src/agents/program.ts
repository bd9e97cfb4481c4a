import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { AGENT_PATH, agentVersion } from '@portal/shared-contracts/agent';
import { publishFirmware } from '../devices/firmware';
import { AGENT_FILE } from '../directories';
import type { Config } from '../platform/config';
import type { Work } from '../platform/http/context';

/** The agent's one file. A gateway that runs from source, before any build, has none. */
export function readProgram(config: Config): Buffer | undefined {
  const file = config.AGENT_FILE ?? AGENT_FILE;
  return existsSync(file) ? readFileSync(file) : undefined;
}

/** Makes the file that this gateway serves the version that agents upgrade to. */
export async function publishProgram({ db, config }: Work): Promise<void> {
  const program = readProgram(config);
  if (!program) return;
  const sha256 = createHash('sha256').update(program).digest('hex');
  await publishFirmware(db, {
    kind: 'agent',
    version: agentVersion(sha256),
    oldestUpgradable: '0.0',
    url: config.PUBLIC_URL + AGENT_PATH,
    sha256,
  });
}
