import { join, relative } from 'node:path';
import ts from 'typescript';
import { draw, type Answer, type Place, type Request } from './answers';

/** Asks TypeScript's checker what a sample of a project's calls reach. All files form one program. */
export function typescriptCalls({ root, groups, sample }: Request): Answer[] {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), (file) => ts.sys.readFile(file)) as {
    config: unknown;
  };
  const program = ts.createProgram(
    groups.flat().map((path) => join(root, path)),
    {
      ...ts.parseJsonConfigFileContent(config ?? {}, ts.sys, root).options,
      allowJs: true,
      jsx: ts.JsxEmit.Preserve,
      module: ts.ModuleKind.Preserve,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      target: ts.ScriptTarget.ESNext,
    },
  );
  const checker = program.getTypeChecker();

  function placeOf(node: ts.Node, offset = node.getStart()): Place & { column: number } {
    const file = node.getSourceFile();
    const { line, character } = file.getLineAndCharacterOfPosition(offset);
    return { path: relative(root, file.fileName).replaceAll('\\', '/'), line: line + 1, column: character };
  }

  function targetsOf(name: ts.Node): (Place | null)[] {
    const symbol = checker.getSymbolAtLocation(name);
    const meant = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const declarations = name.kind === ts.SyntaxKind.SuperKeyword ? [] : (meant?.declarations ?? []);
    const declared = declarations.filter(isDefinition);
    if (declared.length === 0 && declarations.length > 0 && declarations.every(isOutside)) return [null];
    const isSettled = declared.length > 0 && !declared.some(ts.isClassLike);
    // A variable is followed to its signatures, and a class to its constructor.
    const type = isSettled ? undefined : checker.getTypeAtLocation(name).getNonNullableType();
    const signatures = [...(type?.getCallSignatures() ?? []), ...(type?.getConstructSignatures() ?? [])];
    const reached = [
      ...signatures.flatMap(({ declaration }) => (declaration ? [holderOf(declaration)] : [])),
      ...(type?.getSymbol()?.declarations ?? []).filter(ts.isClassLike),
    ];
    return [...declared, ...reached.filter(isDefinition)].map((node) =>
      isOutside(node) ? null : placeOf(ts.getNameOfDeclaration(node as ts.Declaration) ?? node),
    );
  }

  function isOutside(node: ts.Node): boolean {
    return /^\.\.\/|(^|\/)node_modules\//.test(placeOf(node).path);
  }

  return groups.flatMap((paths) => {
    const calls = paths
      .flatMap((path) => calledNames(program.getSourceFile(join(root, path))))
      .map((name) => ({ name, place: placeOf(name, name.end) }));
    return draw(calls, sample, ({ place }) => JSON.stringify(place)).map(({ name, place }) => ({
      ...place,
      targets: targetsOf(name),
    }));
  });
}

function calledNames(file: ts.SourceFile | undefined): ts.Node[] {
  const names: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    const isComponent = ts.isJsxOpeningLikeElement(node) && !/^[a-z][^.]*$/.test(node.tagName.getText(file));
    const callee = ts.isCallOrNewExpression(node) ? node.expression : isComponent && node.tagName;
    if (callee && ts.isPropertyAccessExpression(callee)) names.push(callee.name);
    else if (callee && (ts.isIdentifier(callee) || callee.kind === ts.SyntaxKind.SuperKeyword))
      names.push(callee);
    ts.forEachChild(node, visit);
  };
  if (file) visit(file);
  return names;
}

/** A function, a method or a class that has a name. */
function isDefinition(node: ts.Node): boolean {
  if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node) || ts.isPropertyAssignment(node))
    return node.initializer !== undefined && isFunctionValue(node.initializer);
  if (ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node) || ts.isClassLike(node))
    return node.name !== undefined;
  return ts.isMethodDeclaration(node) || ts.isMethodSignature(node) || ts.isConstructorDeclaration(node);
}

/** A function that is a value takes the name of what holds it. */
function holderOf(declaration: ts.Node): ts.Node {
  return isFunctionValue(declaration) && isDefinition(declaration.parent) ? declaration.parent : declaration;
}

function isFunctionValue(node: ts.Node): boolean {
  return ts.isArrowFunction(node) || ts.isFunctionExpression(node);
}
