/** The remote's files didn't arrive, as opposed to its code throwing. */
export class RemoteUnavailableError extends Error {
  override name = 'RemoteUnavailableError';
}

export class IncompatibleRemoteError extends Error {
  override name = 'IncompatibleRemoteError';
}

export function isLoadError(error: unknown): boolean {
  if (error instanceof RemoteUnavailableError || error instanceof IncompatibleRemoteError)
    return true;
  // Webpack's errors come from other bundles, so they are matched by name and code.
  const { name, code } = (error ?? {}) as { name?: string; code?: string };
  return name === 'ChunkLoadError' || code === 'CSS_CHUNK_LOAD_FAILED';
}
