import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { AGENT_PATH, agentVersion } from '@portal/shared-contracts/agent';
import { AGENT_FILE } from '../../../platform';
import type { Config, Context } from '../../../platform';
import { publishFirmware } from '../devices/firmware';

/** The agent's one file. A gateway that runs from source, before any build, has none. */
export function readProgram(config: Config): Buffer | undefined {
  const file = config.AGENT_FILE ?? AGENT_FILE;
  return existsSync(file) ? readFileSync(file) : undefined;
}

/** Makes the file that this gateway serves the version that agents upgrade to. */
export async function publishProgram({ db, config }: Context): Promise<void> {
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
