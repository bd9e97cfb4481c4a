import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';

/** The default export of a module of plain data, as JSON would carry it. It is read afresh each time. */
export async function evaluateData<Data>(file: string): Promise<Data> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    globalName: 'result',
    write: false,
    logLevel: 'silent',
  });
  const script = `${outputFiles[0]?.text}; JSON.stringify(result.default)`;
  return JSON.parse(runInNewContext(script, { URLSearchParams }) as string) as Data;
}
