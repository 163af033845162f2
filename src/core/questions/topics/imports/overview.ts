import { uniqueBy } from '../../../group-by';
import { scopeOf } from '../../code/function-scopes';
import { spanning } from '../../code/spans';
import type { Construct } from '../../code/syntax-facts';
import { fileName } from '../../wording/function-names';
import { listOf } from '../../wording/phrase';
import { NAMES } from '../lexicon';
import { namesImportedBy, quoteFirstUses } from '../shared/imported-names';
import type { Topic } from '../topic';

const FEWEST_MODULES = 3;
const MOST_NAMED = 4;

export const overview: Topic = {
  id: 'imports.overview',
  finds: 'The imports of a file that has three or more.',
  why: 'They show what the file leaves to others, before any of it is read.',
  tier: 'policy',
  keyPrefix: 'overview',
  en: {
    ask: '{fn} imports from {modules}. Judging by its imports, what does this file do itself, and what does it leave to others?',
    hint: 'Sort the imports into groups, and give each group a job.',
  },
  zh: {
    ask: '{fn} 从 {modules} 导入内容。仅从导入来看，这个文件自己负责什么，又把什么交给别人？',
    hint: '把导入分成几组，说出每组的职责。',
  },
  examples: {
    python: `
      import json, os
      import re
      from .store import load`,
  },
  find: (file, span) => {
    const { code } = file;
    const statements = code.touching(span, 'import').filter((statement) => !scopeOf(code, statement));
    const distinct = uniqueBy(statements, ({ module }) => code.inline(module));
    if (distinct.length < FEWEST_MODULES) return [];
    const isOwn = ({ module }: Construct<'import'>): number =>
      Number(code.source(module).startsWith('.') || NAMES.ownCrate.starts(code.source(module)));
    const main = distinct
      .sort(
        (a, b) => isOwn(b) - isOwn(a) || namesImportedBy(code, b).length - namesImportedBy(code, a).length,
      )
      .slice(0, MOST_NAMED);
    return [
      {
        site: spanning(statements),
        identity: [],
        slots: { fn: fileName(file), modules: listOf(main.map(({ module }) => code.inline(module))) },
        evidence: () => main.flatMap((statement) => quoteFirstUses(file, statement).slice(0, 1)),
      },
    ];
  },
};
