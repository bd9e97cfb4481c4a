import { AGENT_PATH } from '@portal/shared-contracts/agent';

export const SYSTEM_NAMES = { linux: 'Linux', macos: 'macOS', windows: 'Windows' } as const;
export type System = keyof typeof SYSTEM_NAMES;

interface Commands {
  install: string;
  run: string;
  service?: string;
}

export function commandsFor(portalUrl: string, code: string): Record<System, Commands> {
  const download = `-fsSO ${portalUrl}${AGENT_PATH}`;
  const start = `node site-agent.mjs --portal ${portalUrl} --code ${code}`;
  const run = `curl ${download} && ${start}`;
  return {
    linux: {
      install: 'sudo apt install nodejs ffmpeg curl',
      run,
      service: `curl ${download} && sudo ${start} --install-service`,
    },
    macos: { install: 'brew install node ffmpeg', run },
    windows: {
      install: 'winget install OpenJS.NodeJS.LTS; winget install Gyan.FFmpeg',
      // PowerShell 5 has no `&&`, and its `curl` is another command.
      run: `curl.exe ${download}; if ($?) { ${start} }`,
    },
  };
}

export const isLoopback = (url: string): boolean =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
