/** The human language of questions and notes. */
export type Language = 'en' | 'zh';
