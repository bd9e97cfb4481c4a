import { RuntimeGlobals, RuntimeModule } from 'webpack';
import type { Compiler } from 'webpack';

class FreshRetry extends RuntimeModule {
  constructor() {
    super('fresh retry', RuntimeModule.STAGE_ATTACH);
  }

  // The counts are global, because a failed remote is thrown away and loaded again.
  override generate(): string {
    return `
      const load = ${RuntimeGlobals.loadScript};
      const failures = (globalThis.portalScriptFailures ??= {});
      ${RuntimeGlobals.loadScript} = (url, done, ...rest) =>
        load(failures[url] ? url + '?retry=' + failures[url] : url, (event) => {
          if (event.type !== 'load') failures[url] = (failures[url] ?? 0) + 1;
          return done(event);
        }, ...rest);`;
  }
}

/** A browser reuses a pending request for the same URL, even one that hangs, so a retry gets a new URL. */
export function freshRetryPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('fresh-retry', (compilation) => {
    compilation.hooks.runtimeRequirementInTree
      .for(RuntimeGlobals.loadScript)
      .tap({ name: 'fresh-retry', stage: -1 }, (chunk) => {
        compilation.addRuntimeModule(chunk, new FreshRetry());
      });
  });
}
