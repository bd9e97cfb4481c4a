export const AGENT_PATH = '/agent/site-agent.mjs';
export const AGENT_MODEL = 'Site agent';
const AGENT_RELEASE = '1.0.0';

/** The checksum is part of the version, so any change to the program is offered as an upgrade. */
export const agentVersion = (sha256: string): string => `${AGENT_RELEASE}+${sha256.slice(0, 8)}`;

export const PAIRING_CODE_MINUTES = 15;
export const MAX_SOURCES_PER_AGENT = 500;
export const MAX_CHANNELS_PER_SOURCE = 128;
export const MAX_CAMERA_ADDRESS_LENGTH = 500;
export const MAX_CAMERA_LOGIN_LENGTH = 128;

/** What the agent met when it tried an address. */
export const SOURCE_OUTCOMES = [
  'connected',
  'password_refused',
  'unreachable',
  'not_a_camera',
] as const;
export type SourceOutcome = (typeof SOURCE_OUTCOMES)[number];

/** A source is `found` until the dealer gives its login, and `connecting` until the agent has tried it. */
export const SOURCE_STATES = ['found', 'connecting', ...SOURCE_OUTCOMES] as const;
export type SourceState = (typeof SOURCE_STATES)[number];

export interface AgentPublicKey {
  kty: 'EC';
  crv: 'P-256';
  x: string;
  y: string;
}
