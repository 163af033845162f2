// Answers where line ranges went, so that a scorer can compare the answers with labels.
// In, one JSON object a line:  {id, path, oldFile, newFile, start, end}. `path` gives the language.
// Out, one JSON object a line: {id, got}, where `got` is [start, end] or null. Lines are 1-based, inclusive.
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { align, type Alignment } from '../src/core/locate/align';
import { locate } from '../src/core/locate/locate';
import { versionOf, type Version } from '../src/core/locate/version';
import { normalize, splitLines } from '../src/core/text/lines';
import { createTreeSitterSyntax } from '../src/system/syntax/tree-sitter-syntax';

const Request = z.object({
  id: z.unknown(),
  path: z.string(),
  oldFile: z.string(),
  newFile: z.string(),
  start: z.int().positive(),
  end: z.int().positive(),
});

const syntax = createTreeSitterSyntax();

async function answerRequests(): Promise<void> {
  let last: { pair: string; alignment: Alignment } | undefined;
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim() === '') continue;
    const { id, path, oldFile, newFile, start, end } = Request.parse(JSON.parse(line));
    const pair = JSON.stringify([path, oldFile, newFile]);
    if (last?.pair !== pair) {
      last = { pair, alignment: align(await readVersion(path, oldFile), await readVersion(path, newFile)) };
    }
    const location = locate(last.alignment, { start, end });
    const got = location.state === 'missing' ? null : [location.range.start, location.range.end];
    console.log(JSON.stringify({ id, got }));
  }
}

async function readVersion(path: string, file: string): Promise<Version> {
  const text = normalize(await readFile(file, 'utf8'));
  return versionOf(path, splitLines(text), await syntax.outline(path, text));
}

answerRequests().catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
