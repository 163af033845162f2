import { fillIn, oneLine } from '../text/display-text';
import type { Language } from '../text/human-language';
import type { StopCounts, StopState } from './stop-state';
import type { Reason } from './suggestion-reason';

// The editor, the command, reports and exported tours all take a route's words from here.

type Phrase = Readonly<Record<Language, string>>;

/** `{0}` stands for what the reason is about. */
const REASONS: Record<Reason['kind'], Phrase> = {
  chosen: { en: 'you chose it', zh: '你选的' },
  entry: { en: 'an entry point', zh: '入口' },
  central: { en: 'much of the project leans on it', zh: '项目里很多代码依赖它' },
  called: { en: 'called by {0}', zh: '由 {0} 调用' },
  mayCall: { en: 'may be called by {0}', zh: '可能由 {0} 调用' },
  noLongerCalled: { en: '{0} no longer calls it itself', zh: '{0} 已不再直接调用它' },
  leadsTo: { en: 'leads to {0}', zh: '通向 {0}' },
  overrides: { en: 'overrides {0}', zh: '重写了 {0}' },
  mayImplement: { en: 'may implement {0}', zh: '可能实现了 {0}' },
  matches: { en: 'matches {0}', zh: '匹配到：{0}' },
  documented: { en: 'named in {0}', zh: '{0} 提到了它' },
  changed: { en: 'changed by the commits', zh: '这些提交改动了它' },
  added: { en: 'added by the commits', zh: '这些提交新增了它' },
  tourStep: { en: '{0}', zh: '{0}' },
  proposed: { en: '{0}', zh: '{0}' },
  halfRead: { en: 'you have begun this function', zh: '这个函数已读了一部分' },
  changedSinceRead: { en: 'changed since you read it', zh: '读过之后有改动' },
  newSinceRead: { en: 'new since you read the file', zh: '读过该文件之后新增的' },
  doubt: { en: 'may settle your doubt: {0}', zh: '也许能解开你的疑问：{0}' },
  next: { en: 'follows what you read last', zh: '紧接上次读到的位置' },
  skipped: { en: 'passed over earlier', zh: '之前跳过了' },
  unstarted: { en: 'in a file that you have not started', zh: '所在文件还没开始读' },
};

const REASONS_ABOUT_NOTHING: Partial<typeof REASONS> = {
  tourStep: { en: 'a step of the tour', zh: '导览中的一步' },
  doubt: { en: 'called where you parked a doubt', zh: '你留下疑问的地方调用了它' },
};

const STATES: Record<StopState, Phrase> = {
  unread: { en: 'unread', zh: '未读' },
  begun: { en: 'begun', zh: '读了一部分' },
  changed: { en: 'changed since read', zh: '读后有改动' },
  read: { en: 'read', zh: '已读' },
  explained: { en: 'explained', zh: '已讲清' },
  gone: { en: 'code is gone', zh: '代码已不在' },
};

const TITLES = {
  untitled: { en: 'My reading plan', zh: '我的阅读计划' },
  spine: { en: 'The whole project', zh: '整个项目' },
  commits: { en: 'Changes in {0}', zh: '{0} 的改动' },
} satisfies Record<string, Phrase>;

const PROGRESS: Phrase = { en: '{0}/{1} stops read, {2} explained', zh: '已读 {0}/{1} 站 · 讲清 {2} 站' };

export function isReasonKind(kind: string): kind is Reason['kind'] {
  return Object.hasOwn(REASONS, kind);
}

/** `called by main`, on one line. `quote` sets off what it is about, as Markdown needs. */
export function reasonText(
  { kind, about = '' }: Reason,
  language: Language,
  quote: (about: string) => string = oneLine,
): string {
  const phrase = (about.trim() === '' ? REASONS_ABOUT_NOTHING[kind] : undefined) ?? REASONS[kind];
  return fillIn(phrase[language], [
    quote(kind === 'matches' && language === 'zh' ? about.replaceAll(', ', '、') : about),
  ]);
}

export function stateText(state: StopState, language: Language): string {
  return STATES[state][language];
}

export function progressText({ read, stops, explained }: StopCounts, language: Language): string {
  return fillIn(PROGRESS[language], [read, stops, explained]);
}

export function routeTitle({ title }: { readonly title?: string }, language: Language): string {
  return title ?? TITLES.untitled[language];
}

export function spineTitle(language: Language): string {
  return TITLES.spine[language];
}

export function commitsTitle(range: string, language: Language): string {
  return fillIn(TITLES.commits[language], [range]);
}
