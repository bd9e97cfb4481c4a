import type { Account, DigestAlgorithm } from './account';

export interface OnvifCameraSettings {
  host: string;
  port: number;
  https: boolean;
  account: Account;
  /** The only way of logging in that it takes. */
  auth: 'ws-security' | DigestAlgorithm;
  media: 'media' | 'media2' | 'both';
  /** The RTSP address of each channel's main profile. */
  streams: string[];
  manufacturer: string;
  model: string;
  firmware: string;
  serial: string;
  mac: string;
  endpoint: string;
  clockOffsetSeconds: number;
  /** Operations that it doesn't have, that its user may not call, and that it never answers. */
  unsupported: string[];
  forbidden: string[];
  hangsOn: string[];
  /** The host that its service and stream addresses name, if not its own. */
  claimedHost?: string;
  clockNeedsLogin?: boolean;
  cardFailed?: boolean;
  recordingDays?: number;
  onRequest?: (operation: string) => void;
}
