/** Keys are made by the gateway, never by a caller. */
export interface FileStore {
  put: (key: string, content: Buffer) => Promise<void>;
  /** Undefined when there is no such file. */
  get: (key: string) => Promise<Buffer | undefined>;
  remove: (key: string) => Promise<void>;
}
