import { homedir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { parseCameraAddress } from '@portal/shared-contracts/agent';
import type { CameraAddress } from '@portal/shared-contracts/agent';
import { AgentError, messageOf } from './messages';

export const SERVICE_STATE_DIR = '/var/lib/kestrel-agent';

export interface Options {
  portal?: string;
  code?: string;
  stateDir: string;
  ffmpeg: string;
  discovery: boolean;
  cameras: CameraAddress[];
  /** `trial` reports once and exits. An upgrade tries the new file that way. */
  action: 'run' | 'trial' | 'install-service' | 'help' | 'version';
}

const ACTIONS = ['help', 'version', 'trial', 'install-service'] as const;

function parse(args: string[]) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        portal: { type: 'string' },
        code: { type: 'string' },
        state: { type: 'string' },
        ffmpeg: { type: 'string', default: 'ffmpeg' },
        camera: { type: 'string', multiple: true, default: [] },
        'no-discovery': { type: 'boolean' },
        'install-service': { type: 'boolean' },
        trial: { type: 'boolean' },
        version: { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
      },
    });
  } catch (error) {
    throw new AgentError('badOption', { problem: messageOf(error).replace(/\. .*/s, '.') });
  }
}

/** Takes any address of the portal, such as one copied from the browser. */
function originOf(typed: string): string {
  const text = typed.includes('://') ? typed : `https://${typed}`;
  if (!/^https?:/i.test(text) || !URL.canParse(text)) throw new AgentError('badPortal');
  return new URL(text).origin;
}

// No message repeats an argument, since a camera's address may hold its password.
export function readOptions(args: string[]): Options {
  const { values, positionals } = parse(args);
  if (positionals.length > 0) throw new AgentError('strayArgument');
  const action = ACTIONS.find((name) => values[name]) ?? 'run';
  const defaultStateDir =
    action === 'install-service' ? SERVICE_STATE_DIR : path.join(homedir(), '.kestrel-agent');

  return {
    action,
    portal: values.portal && originOf(values.portal),
    code: values.code,
    stateDir: path.resolve(values.state ?? defaultStateDir),
    ffmpeg: values.ffmpeg,
    discovery: !values['no-discovery'],
    cameras: values.camera.map((typed, index) => {
      const address = parseCameraAddress(typed);
      if (!address) throw new AgentError('badCamera', { number: index + 1 });
      return address;
    }),
  };
}

/** The command line of an agent that is already paired. */
export function argumentsFor(options: Options & { portal: string }): string[] {
  const { portal, stateDir, ffmpeg, discovery } = options;
  const given = ['--portal', portal, '--state', stateDir, '--ffmpeg', ffmpeg];
  return discovery ? given : [...given, '--no-discovery'];
}
