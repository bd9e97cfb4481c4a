export interface VideoTrack {
  codec?: string;
  /** The codec's settings, which change with the resolution. */
  parameters: Partial<Record<string, string | number>>;
}
