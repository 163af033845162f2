import { stemmer } from 'stemmer';
import { wordsOf } from '../questions/code/words';
import { GLOSSARY, GLOSSARY_WORD } from './chinese-glossary';

export const HAN = /\p{Script=Han}/u;
const TOKEN = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}_])+/gu;
const ASCII_TOKEN = /\w+/g;
/** Words that say nothing of what code does. */
const STOP_WORDS = new Set(
  `a about also an and are as at be been being but by can code could did do does doing done for from happen happens has
  have how i if in into is it its me my no not of on or our should so than that the their them then there these they this
  those to understand us want was we were what when where whether which while who why will with work works would you your
  fix fixed fixes bug
  如何 怎么 怎样 怎么样 什么 为什么 为何 哪里 哪些 是否 一个 这个 那个 我们 了解 理解 代码 时候 进行 以及 之前 之后
  一次 一条 这些 那些 整个 可以 能否 需要 必须 应该 通过 如果 然后 到底 究竟 发生 使用 实现 工作 过程 流程 机制 原理 逻辑 方式 具体 最终
  几种 各种 区别 差别 不同 关系 作用 太长 太大 太多 很长 很多
  还是 或者 而且 但是 因为 所以 之间 之中 里面 其中 哪个 哪种 哪儿 何时 多少 多个 每个 所有 各自 分别 出来 起来 没有 不会 还有 已经 一起 一样`.split(
    /\s+/,
  ),
);
/** Code writes "times out" as `timeout`, and "shuts down" as `shutdown`. */
const PARTICLES = new Set(['out', 'up', 'down', 'off', 'back']);
const HAN_PARTICLES = /^[的了是在和与及或被把对从到时前后中里我想吗呢]$/;
const SHORTEST_ABBREVIATION = 3;
const PAIR = 0.5;
/** Stands before a term that a token has only loosely. */
export const LOOSELY = '~';

/** Something to look for in the project. */
export interface Term {
  /** The word of the task that it stands for, as typed. A pair of words stands for none. */
  readonly word?: string;
  /** The part of that word, if it is a name such as `default_map`, or else all of it. */
  readonly part?: string;
  /** What the glossary gives for a Chinese word. */
  readonly english?: string;
  readonly text: string;
  readonly weight: number;
}

/** The stems of the task's words, and of each two that are next to each other, joined as a name would join them. A Chinese word also gives its English. */
export function termsOfTask(task: string): Term[] {
  const terms = new Map<string, Term>();
  const words = tokensOf(task.normalize('NFKC')).flatMap((token) =>
    HAN.test(token)
      ? token
          .split(GLOSSARY_WORD)
          .flatMap((run) => (GLOSSARY.has(run) ? run : chineseWords(run, run === token)))
      : token,
  );
  let previous = '';
  for (const word of words) {
    const parts = partsOf(word);
    for (const [index, part] of parts.entries()) {
      const isTelling =
        !STOP_WORDS.has(part) && !(previous && PARTICLES.has(part)) && !/^(\d\d?|\w)$/.test(part);
      const pair = stemmer(previous + part);
      if (previous && (index > 0 || (isTelling && !STOP_WORDS.has(previous))) && !terms.has(pair))
        terms.set(pair, { text: pair, weight: PAIR });
      if (previous && PARTICLES.has(part)) {
        const verb = stemmer(previous) + part;
        terms.set(stemmer(verb), { word: `${previous} ${part}`, text: stemmer(verb), weight: 1 });
      }
      // A task that is only a word such as "do" or "work" means a name.
      if (isTelling || words.length === 1)
        terms.set(stemmer(part), { word, part, text: stemmer(part), weight: 1 / Math.sqrt(parts.length) });
      previous = part;
    }
  }
  for (const [index, word] of words.entries()) {
    const english = GLOSSARY.get(word) ?? [];
    for (const part of english) {
      const text = stemmer(part);
      if (!terms.has(text))
        terms.set(text, { word, part, english: part, text, weight: 1 / Math.sqrt(english.length) });
      for (const before of GLOSSARY.get(words[index - 1] ?? '') ?? []) {
        const pair = stemmer(before + part);
        if (!terms.has(pair)) terms.set(pair, { text: pair, weight: PAIR });
      }
    }
  }
  return [...terms.values()];
}

/** Names and words, and whole runs of Chinese. */
export function tokensOf(text: string): string[] {
  // The plain pattern is several times faster.
  return text.match(/[^\0-\x7f]/.test(text) ? TOKEN : ASCII_TOKEN) ?? [];
}

/** Gives the terms that a token of the project has. */
export function termMatcher(terms: readonly Term[]): (token: string) => string[] {
  const texts = new Set(terms.map(({ text }) => text));
  const known = new Map<string, string[]>();
  const find = (token: string): string[] => {
    if (HAN.test(token)) return [...texts].filter((text) => token.includes(text));
    const parts = partsOf(token);
    return parts.flatMap((part, index) => {
      const stem = stemmer(part);
      const pair = index > 0 ? stemmer(`${parts[index - 1] ?? ''}${part}`) : '';
      // `req` may be short for the task's "request", and its "route" is the root of `router`.
      const loose = terms.filter(
        ({ part: whole, text }) =>
          text !== stem &&
          whole &&
          Math.min(part.length, text.length) >= SHORTEST_ABBREVIATION &&
          !STOP_WORDS.has(part) &&
          (whole.startsWith(part) || part.startsWith(text)),
      );
      return [...[stem, pair].filter((each) => texts.has(each)), ...loose.map(({ text }) => LOOSELY + text)];
    });
  };
  return (token) => {
    let found = known.get(token);
    if (!found) known.set(token, (found = find(token)));
    return found;
  };
}

/** A word of a script without capitals stays whole. */
function partsOf(token: string): string[] {
  return /\p{Lo}/u.test(token) ? [token] : wordsOf(token);
}

/** The segmenter's dictionary lacks many words of the trade, and leaves them as single characters, which are joined again. */
function chineseWords(run: string, isAlone: boolean): string[] {
  const segments = Array.from(
    new Intl.Segmenter('zh', { granularity: 'word' }).segment(run),
    ({ segment }) => (HAN_PARTICLES.test(segment) ? ' ' : segment.length > 1 ? ` ${segment} ` : segment),
  );
  const words = segments.join('').match(/\S+/g) ?? [];
  return words.filter((word) => word.length > 1 || (isAlone && run.length === 1));
}
