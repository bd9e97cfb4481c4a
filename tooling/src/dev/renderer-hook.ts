// Runs before React in development. Each build has a Fast Refresh runtime of its own, and one that
// loads after React finds it only in the `renderers` of this hook, which React DevTools would keep.
const renderers = new Map<number, unknown>();
const ignore = (): void => undefined;

(globalThis as Record<string, unknown>).__REACT_DEVTOOLS_GLOBAL_HOOK__ ??= {
  renderers,
  supportsFiber: true,
  inject: (renderer: unknown) => renderers.set(renderers.size, renderer).size - 1,
  onScheduleFiberRoot: ignore,
  onCommitFiberRoot: ignore,
  onCommitFiberUnmount: ignore,
};

export {};
