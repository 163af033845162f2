// The recorder is code, put into a copy of one function, that writes down its calls. `hooks/recorder.py` and
// `hooks/recorder.js` do the writing.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { ReportedCall } from '../../core/experiments/test-run';
import { orUndefined } from '../../core/or-undefined';
import type { Span } from '../../core/questions/code/syntax-facts';
import { openedSchema, partsWorthKeeping } from '../../core/traces/value-parts';
import type { TraceSites } from '../../core/traces/trace-sites';
import { tracedCallSchema } from '../../core/traces/traced-call';
import { definedInPython, type Insertion, type Target } from './insertions';

/** Text for both ends of a span. Of two on one span, the earlier is the outer. */
type Wrap = readonly [span: Span, open: string, close?: string];

/** A line of a `calls-*` file: the file and the name of the test, a tab, and the call. */
const recordSchema = z.tuple([
  z.tuple([z.string(), z.string()]),
  tracedCallSchema.omit({ test: true, parts: true }).extend({ opened: openedSchema.optional() }),
]);
/** In ASCII, which the file's encoding can hold whatever it is. */
const literal = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\u0080-\ud7ff]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const WRAPS: Partial<Record<string, (target: Target, sites: TraceSites) => Promise<Wrap[]>>> = {
  // The calls are kept by frame, so that `locals()` gains no name.
  async python({ text, topLevel, hook }, sites) {
    const lineStart = (at: number): number => text.lastIndexOf('\n', at - 1) + 1;
    const before = (at: number): string => text.slice(lineStart(at), at);
    const startsLine = (at: number): boolean => !/\S/.test(before(at));
    const from = startsLine(sites.body.from) ? sites.body.from : (sites.prologue[0] ?? sites.body).from;
    const given = sites.parameters.map((name) => `${literal(name)}: ${name}`).join(', ');
    const captured = sites.captured.map((name) => `${literal(name)}: lambda: ${name}`).join(', ');
    const enter = `with _peruse_calls_.begin({${given}}, {${captured}}):`;
    const outer = before(sites.definition.from);
    // The body moves into the `with` by one more space on each line.
    const indents = [...text.slice(from, sites.body.to).matchAll(/\n[ \t]*(?=\S)/g)]
      .map((match) => from + match.index + match[0].length)
      .filter((at) => !sites.multilineStrings.some((string) => string.from < at && at < string.to));
    const make = definedInPython(literal(await hook('describer.py', 'recorder.py')), 'Recorder');
    const whole = (at: number): Span => ({ from: at, to: text.length });
    return [
      [whole(topLevel[0]?.from ?? 0), `_peruse_calls_ = ${make}(${literal(sites.words)})\n`],
      [whole(from), startsLine(from) ? `${enter}\n${before(from)} ` : `\n${outer} ${enter}\n${outer}  `],
      ...indents.map((at): Wrap => [whole(at), ' ']),
      ...sites.probes.map((site, id): Wrap => {
        const call = `_peruse_calls_.ran(${id}, ${site.lines.join()})`;
        if (site.form === 'expression') return [site, `(${call} or (`, '))'];
        return [site, startsLine(site.from) ? `${call}\n${before(site.from)} ` : `${call}; `];
      }),
      ...sites.returns
        .filter((span) => span.from < span.to)
        .map((span): Wrap => [span, ' _peruse_calls_.returned((', '))']),
      ...sites.yields.map((span): Wrap => [
        span,
        ` _peruse_calls_.yielded((${span.from < span.to ? '' : 'None'}`,
        `), ${span.isDelegating ? '"*"' : '""'})`,
      ]),
    ];
  },

  // An assignment has the type of its value, so the function's callers are checked as before.
  async typescript({ text, topLevel, evaluated }, sites) {
    const { body, superCall, isAsync, isConstructor, words } = sites;
    const usesThis = isConstructor || words.includes('this');
    const given = [
      sites.parameters,
      [...(usesThis ? ['this'] : []), ...sites.captured].map((name) => `${name}: () => ${name}`),
    ];
    const enter = `const _peruseCall = _peruseBegin()(${given.map((each) => `{${each.join()}}`).join()});`;
    const leave = `} catch (error) { throw _peruseCall.raised = error } finally { _peruseCall.end() }`;
    const make = `${await evaluated('describer.js', 'recorder.js')}(${literal({ words, isAsync, isConstructor })})`;
    const keep = (span: Span, field: string): Wrap => [
      span,
      ` _peruseCall.${field} = (${span.from < span.to ? '' : 'void 0'}`,
      ')',
    ];
    const whole = (from: number): Span => ({ from, to: text.length });
    const guarded = { from: superCall?.to ?? body.from, to: body.to };
    const opening = `;${superCall ? `_peruseCall.ran(-1, ${superCall.lines.join()});` : ''} try {`;
    const aroundBody: Wrap[] = sites.isExpression
      ? [[body, `{ ${enter} try { return`, `${leave} }`], keep(body, 'returned')]
      : [
          [whole(body.from), `;${enter}`],
          [guarded, opening, `; _peruseCall.returned = void 0 ${leave}`],
        ];
    return [
      [whole(sites.codeStart), '\n// @ts-nocheck\n'],
      [
        whole(topLevel[0]?.from ?? sites.codeStart),
        `;var _peruseRecorder; function _peruseBegin() { return _peruseRecorder = _peruseRecorder || ${make} } _peruseBegin();`,
      ],
      ...aroundBody,
      ...sites.probes.map((site, id): Wrap => {
        const call = `_peruseCall.ran(${id}, ${site.lines.join()})`;
        if (site.form === 'statement') return [site, `${call};`];
        return site.form === 'body' ? [site, `{${call};`, '}'] : [site, `(${call},`, ')'];
      }),
      ...sites.returns.map((span) => keep(span, 'returned')),
      ...sites.yields.map((span) => keep(span, span.isDelegating ? 'delegated' : 'yielded')),
    ];
  },
};

/** In the order in which those at one offset must stand. */
export async function recorderInsertions(
  target: Target,
  sites: TraceSites,
  language: string,
): Promise<Insertion[]> {
  const wraps = ((await WRAPS[language]?.(target, sites)) ?? []).sort(
    ([a], [b]) => a.from - b.from || b.to - a.to,
  );
  const insertions: Insertion[] = [];
  const open: Wrap[] = [];
  const closeUpTo = (offset: number, isEmpty: boolean): void => {
    // An empty span at the end of another, as after a bare `return`, is inside it.
    for (let last = open.at(-1); last && last[0].to + Number(isEmpty) <= offset; last = open.at(-1))
      insertions.push([last[0].to, open.pop()?.[2] ?? '']);
  };
  for (const wrap of wraps) {
    const [{ from, to }, opening, closing] = wrap;
    closeUpTo(from, from === to);
    insertions.push([from, opening]);
    if (closing) open.push(wrap);
  }
  closeUpTo(Infinity, false);
  return insertions;
}

/** Each `calls-*` file is one process's, and is made at its first call. `clean` is applied to each value's text. */
export async function readCalls(
  folder: string,
  clean: (text: string) => string,
): Promise<ReportedCall[] | undefined> {
  const names = (await readdir(folder)).filter((name) => name.startsWith('calls-')).sort();
  const revive = (_: string, value: unknown): unknown => (typeof value === 'string' ? clean(value) : value);
  const calls: ReportedCall[] = [];
  for (const name of names)
    for (const line of (await readFile(join(folder, name), 'utf8')).split('\n')) {
      const [test = '', call = ''] = line.split('\t');
      const { data } = recordSchema.safeParse(
        orUndefined((): unknown => [JSON.parse(test), JSON.parse(call, revive)]),
      );
      if (!data) continue;
      const [[file, testName], { opened, ...recorded }] = data;
      calls.push({
        ...recorded,
        ...(opened && partsWorthKeeping(opened, recorded.yielded)),
        test: { file, name: testName },
      });
    }
  return names.length > 0 ? calls : undefined;
}
