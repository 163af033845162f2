import type { Language } from '../text/human-language';

const ENGLISH = {
  noFile: 'Cards',
  privacy:
    'These notes are private and stay out of git. To keep them somewhere else, run “Peruse: Manage Data”.',
  answer: 'My answer',
  noAnswer: 'No written answer.',
  begun: 'I did not know, but had begun',
  correction: 'My correction',
  check: 'How I checked',
  rating: 'Rating',
  scores: { 0: 'missing', 1: 'shallow', 2: 'solid', 3: 'instant' },
  practice: 'practice',
  comesBack: (day: string) => `next review ${day}`,
  isOnNewCode: 'The card was made on an earlier version of this code.',
  isGone: 'its code is gone',
  commit: 'commit',
  evidence: 'Evidence, collected by Peruse',
  ownNote: 'My note',
};

const CHINESE: typeof ENGLISH = {
  noFile: '卡片',
  privacy: '这些笔记只属于你，不会进入 git。想放到别处，请运行“Peruse: Manage Data”（管理数据）。',
  answer: '我的回答',
  noAnswer: '没有写下回答。',
  begun: '我不知道，只写了个开头',
  correction: '我的更正',
  check: '我如何验证',
  rating: '自评',
  scores: { 0: '不会', 1: '浅层', 2: '扎实', 3: '脱口而出' },
  practice: '练习',
  comesBack: (day) => `下次复习 ${day}`,
  isOnNewCode: '这张卡片是针对这段代码的早先版本建的。',
  isGone: '代码已不在',
  commit: '提交',
  evidence: '证据（由 Peruse 摘录）',
  ownNote: '我的笔记',
};

export const NOTE_WORDING: Readonly<Record<Language, typeof ENGLISH>> = { en: ENGLISH, zh: CHINESE };
