import type { Localized } from '../i18n';
import type { IconDrawing, Navigation } from '../routes/navigation';

export interface RemoteRelease {
  version: string;
  /** The address of its {@link RemoteManifest}. */
  manifest: string;
  /** The range of host interfaces that it runs on, such as `^1.0.0`. */
  contract: string;
  /** Missing in a fallback, and in a registry of format version 1. */
  navigation?: Navigation<IconDrawing>;
}

/** `GET /remotes.json`. `previous` is what a tab falls back on when the live version fails. */
export type Registry = Record<string, RemoteRelease & { previous?: RemoteRelease }>;

/** The names exported by each module that the host shares. */
export type SharedExports = Record<string, string[]>;

/** What a build counts on besides shared exports. */
export interface Requirements {
  gates: string[];
  /** Keys of the wording that the host provides. */
  texts: string[];
  operations: string[];
}

/** Builds of format version 1 have none of the optional fields, here and below. */
export interface RemoteManifest {
  name: string;
  version: string;
  contract: string;
  needs: SharedExports;
  requires?: Requirements;
  navigation?: Navigation;
  /** The Module Federation container: its global name, and its file beside the manifest. */
  container: string;
  entry: string;
  /** What mounting takes: the remote's own files, and the shared modules that those import. */
  preload: { files: string[]; shares: string[] };
  /** The files that hold its first wording. */
  wording?: Localized<string[]>;
}

export interface HostContract {
  interface: string;
  provides: SharedExports;
  gates?: string[];
  texts?: string[];
}

export interface HostManifest {
  name: 'host';
  version: string;
  /** The product's release, such as 1.33.8. */
  release: string;
  contract: HostContract;
  requires?: Pick<Requirements, 'operations'>;
  /** The files that every page starts with, those of the signed-in layout, and those of each tier. */
  main: string[];
  layout: string[];
  shares: Record<string, string[]>;
  wording?: Localized<string[]>;
  /** The script that starts a page's requests while the main one is on its way. */
  early?: string;
  /** Whether it takes over from a prerendered sign-in page. */
  takesOver?: boolean;
}

/** The id of the JSON element in `index.html` that holds the {@link BootData}. */
export const BOOT_DATA_ID = 'boot-data';

export interface BootData {
  release: string;
  hostVersion: string;
  contract: HostContract;
  registry: Registry;
  /** The addresses of the first screen's wording. */
  wording?: Localized<string[]>;
  /** The addresses of files that every other page starts with, and that this one does without. */
  omitted?: string[];
}

function satisfiesCaret(version: string, range: string): boolean {
  const [major, minor = 0] = version.split('.').map(Number);
  const [neededMajor, neededMinor = 0] = range.replace('^', '').split('.').map(Number);
  return major === neededMajor && minor >= neededMinor;
}

/** What the remote needs and the host lacks. Empty when the host can run it. */
export function findContractGaps(
  host: HostContract,
  remote: Pick<RemoteManifest, 'contract' | 'needs' | 'requires'>,
): string[] {
  const gaps = Object.entries(remote.needs).flatMap(([share, names]) => {
    const provided = host.provides[share];
    if (!provided) return [`the shared module ${share}`];
    return names.filter((name) => !provided.includes(name)).map((name) => `${name} from ${share}`);
  });
  const lacking = (needed: string[] = [], provided = needed): string[] =>
    needed.filter((name) => !provided.includes(name));
  gaps.push(
    ...lacking(remote.requires?.gates, host.gates).map((gate) => `the gate ${gate}`),
    ...lacking(remote.requires?.texts, host.texts).map((key) => `the shared text ${key}`),
  );
  if (satisfiesCaret(host.interface, remote.contract)) return gaps;
  return [`host interface ${remote.contract} (the host has ${host.interface})`, ...gaps];
}
