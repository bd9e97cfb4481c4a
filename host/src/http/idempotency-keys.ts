/** `crypto.randomUUID` is missing on plain-http addresses. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Gives a write that failed the same key when it is tried again, since it may have been stored. */
export class IdempotencyKeys {
  private readonly failed = new Map<string, string>();

  async use(request: unknown, send: (key: string) => Promise<unknown>): Promise<unknown> {
    const fingerprint = JSON.stringify(request, (_, value: unknown) =>
      value instanceof File ? [value.name, value.size, value.lastModified] : value,
    );
    const key = this.failed.get(fingerprint) ?? newKey();
    const isRetry = this.failed.delete(fingerprint);
    // Another write may undo a failed one, and doing that again must then take effect.
    if (!isRetry) this.failed.clear();
    try {
      return await send(key);
    } catch (error) {
      this.failed.set(fingerprint, key);
      throw error;
    }
  }
}
