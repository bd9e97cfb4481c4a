import path from 'node:path';
import ts from 'typescript';
import { ROOT } from '../project';

const printer = ts.createPrinter({ removeComments: true });
const FORMAT: ts.TypeFormatFlags =
  ts.TypeFormatFlags.NoTruncation |
  ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope |
  ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;
const LONG_LINE = 120;
const SHARED_KEYS = ['MessageKey', 'UiKey'];

const libraryOf = (source: ts.SourceFile | undefined): string | undefined =>
  /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source?.fileName ?? '')?.[1];

function describeExport(checker: ts.TypeChecker, exported: ts.Symbol): string {
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const [declaration] = symbol.declarations ?? [];
  if (!declaration) return exported.name;

  const source = declaration.getSourceFile();
  const library = libraryOf(source);
  if (library) return `${exported.name} (from ${library})`;

  // The generated file is their report. Only the shared ones are a contract between builds.
  if (source.fileName.endsWith('keys.generated.ts') && !SHARED_KEYS.includes(exported.name))
    return `type ${exported.name} (generated)`;

  // One member a line, so that a diff shows just the one that changed.
  if (ts.isInterfaceDeclaration(declaration) || ts.isTypeAliasDeclaration(declaration)) {
    const text = printer
      .printNode(ts.EmitHint.Unspecified, declaration, source)
      .replace(/^export /, '');
    return ts.isTypeAliasDeclaration(declaration) && text.length > LONG_LINE
      ? text.replace(/ \| (?=['"])/g, '\n  | ')
      : text;
  }
  // As written, since the checker would spell out every operation in a signature that names one.
  if (ts.isFunctionDeclaration(declaration) && declaration.type) {
    const print = (nodes: readonly ts.Node[]): string =>
      nodes.map((node) => printer.printNode(ts.EmitHint.Unspecified, node, source)).join(', ');
    const generics = declaration.typeParameters ? `<${print(declaration.typeParameters)}>` : '';
    return `${exported.name}${generics}(${print(declaration.parameters)}): ${print([declaration.type])}`;
  }
  const type = checker.getTypeOfSymbol(symbol);
  const typeLibrary = libraryOf(type.getCallSignatures()[0]?.declaration?.getSourceFile());
  if (typeLibrary) return `${exported.name} (from ${typeLibrary})`;
  if (libraryOf(type.getSymbol()?.declarations?.[0]?.getSourceFile()) === 'zod')
    return `${exported.name} (a schema; the operations show its shape)`;
  const signature = `${exported.name}: ${checker.typeToString(type, undefined, FORMAT)}`;
  if (
    signature.length <= LONG_LINE ||
    type.getCallSignatures().length > 0 ||
    checker.isArrayLikeType(type)
  )
    return signature;
  const members = type
    .getProperties()
    .map(
      (member) =>
        `  ${member.name}: ${checker.typeToString(checker.getTypeOfSymbol(member), undefined, FORMAT)}`,
    );
  return [`${exported.name}: {`, ...members, '}'].join('\n');
}

/** The exports of each entry point, by its file. */
export function describeExports(files: string[]): Map<string, string[]> {
  const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.base.json'), (file) =>
    ts.sys.readFile(file),
  ) as { config: { compilerOptions: object } };
  const program = ts.createProgram(
    files,
    ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options,
  );
  const checker = program.getTypeChecker();

  return new Map(
    files.map((file) => {
      const source = program.getSourceFile(file);
      const module = source && checker.getSymbolAtLocation(source);
      const exports = module ? checker.getExportsOfModule(module) : [];
      return [
        file,
        exports
          .sort((a, b) => a.name.localeCompare(b.name, 'en'))
          .map((symbol) => describeExport(checker, symbol)),
      ];
    }),
  );
}
