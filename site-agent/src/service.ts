import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, cp, realpath, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { AgentError, log, say } from './messages';
import { argumentsFor, SERVICE_STATE_DIR } from './options';
import type { Options } from './options';

const NAME = 'kestrel-agent';
const UNIT_FILE = `/etc/systemd/system/${NAME}.service`;
const PROGRAM = path.posix.join(SERVICE_STATE_DIR, 'site-agent.mjs');
const CERTIFICATES = path.posix.join(SERVICE_STATE_DIR, 'extra-ca.pem');

/** Says that starting again won't help. It is EX_CONFIG of sysexits.h. */
export const EXIT_NEEDS_PAIRING = 78;

const systemctl = (...args: string[]) => promisify(execFile)('systemctl', args);

/** In a unit file, `%` and `$` stand for themselves only when doubled. */
const quote = (word: string): string => JSON.stringify(word).replace(/[%$]/g, '$&$&');

/** The agent runs as a user without rights, from its state folder, where it can upgrade itself. */
export function unitFile(options: Options & { portal: string }, hasCertificates: boolean): string {
  const command = [
    process.execPath,
    PROGRAM,
    ...argumentsFor({ ...options, stateDir: SERVICE_STATE_DIR }),
  ];
  return [
    '[Unit]',
    'Description=Kestrel site agent',
    'Wants=network-online.target',
    'After=network-online.target',
    '',
    '[Service]',
    `ExecStart=${command.map(quote).join(' ')}`,
    ...(hasCertificates ? [`Environment=NODE_EXTRA_CA_CERTS=${CERTIFICATES}`] : []),
    'DynamicUser=yes',
    `StateDirectory=${NAME}`,
    'StateDirectoryMode=0700',
    'Restart=always',
    'RestartSec=10',
    `RestartPreventExitStatus=${EXIT_NEEDS_PAIRING}`,
    '',
    '[Install]',
    'WantedBy=multi-user.target',
    '',
  ].join('\n');
}

/** Refuses before the code is used up, and stops an earlier installation, which holds the state folder. */
export async function prepareForService({ ffmpeg }: Options): Promise<void> {
  if (!existsSync('/run/systemd/system')) throw new AgentError('serviceNeedsSystemd');
  if (process.getuid?.() !== 0) throw new AgentError('serviceNeedsRoot');
  const program = [process.execPath, ffmpeg].find((file) => /^\/(home|root)\//.test(file));
  if (program) throw new AgentError('serviceNeedsSystemNode', { program });
  if (existsSync(UNIT_FILE)) await systemctl('stop', NAME);
}

export async function installService(
  options: Options & { portal: string },
  programFile: string,
): Promise<void> {
  if (options.stateDir !== SERVICE_STATE_DIR)
    await cp(options.stateDir, `${SERVICE_STATE_DIR}/`, { recursive: true });
  if (programFile !== path.join(await realpath(SERVICE_STATE_DIR), path.basename(PROGRAM)))
    await copyFile(programFile, PROGRAM);
  const certificates = process.env.NODE_EXTRA_CA_CERTS;
  if (certificates) await copyFile(certificates, CERTIFICATES);
  await writeFile(UNIT_FILE, unitFile(options, existsSync(CERTIFICATES)));

  await systemctl('daemon-reload');
  await systemctl('enable', '--now', NAME);
  log(say('serviceInstalled', { name: NAME }));
}
