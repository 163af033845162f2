import type { Language } from '../../text/human-language';
import type { Fact } from '../question';
import type { Translated } from '../wording/phrase';

/** What a quotation is: said alone, and where the function that holds it is known. */
const LABELS = {
  comment: { en: ['Comment'], zh: ['注释'] },
  doc: { en: ['Documentation'], zh: ['文档'] },
  docOf: { en: ['Documentation', 'Documentation of {fn}'], zh: ['文档', '{fn} 的文档'] },
  docs: { en: ['The docs say', 'The docs say, under “{fn}”'], zh: ['文档里说', '文档的“{fn}”一节说'] },
  test: { en: ['A related test', 'A related test, {fn}'], zh: ['相关测试', '相关测试 {fn}'] },
  calledCode: { en: ['What it calls', 'What {fn} does'], zh: ['被调用的代码', '{fn} 的实现'] },
  overridden: { en: ['Overridden', 'The inherited {fn}'], zh: ['被覆盖的方法', '继承来的 {fn}'] },
  override: { en: ['Override', 'The override {fn}'], zh: ['覆盖它的方法', '覆盖它的 {fn}'] },
  message: { en: ['Message'], zh: ['消息'] },
  definition: { en: ['Definition'], zh: ['定义'] },
  caller: { en: ['Called here', 'Called from {fn}'], zh: ['调用处', '{fn} 中的调用'] },
  directCall: {
    en: ['Also called directly', 'Also called directly from {fn}'],
    zh: ['另有直接调用', '{fn} 中另有直接调用'],
  },
  set: { en: ['Set here', 'Set in {fn}'], zh: ['赋值处', '在 {fn} 中设置'] },
  thenSet: { en: ['Then set here', 'Then set in {fn}'], zh: ['随后设置', '随后在 {fn} 中设置'] },
  otherSet: {
    en: ['Another value is set here', 'Another value is set in {fn}'],
    zh: ['设为其他值', '在 {fn} 中设为其他值'],
  },
  tested: { en: ['Checked here', 'Checked in {fn}'], zh: ['检查处', '在 {fn} 中检查'] },
  used: { en: ['Used here', 'Used in {fn}'], zh: ['使用处', '在 {fn} 中使用'] },
  caught: { en: ['Caught here', 'Caught in {fn}'], zh: ['捕获处', '在 {fn} 中捕获'] },
  usedBelow: { en: ['Used further down'], zh: ['后面的使用'] },
  added: { en: ['Added here', 'Added in {fn}'], zh: ['添加处', '在 {fn} 中添加'] },
  removed: { en: ['Removed here', 'Removed in {fn}'], zh: ['移除处', '在 {fn} 中移除'] },
  freed: { en: ['Released here', 'Released in {fn}'], zh: ['释放处', '在 {fn} 中释放'] },
  exit: { en: ['A way out'], zh: ['出口'] },
  afterLoop: { en: ['After the loop'], zh: ['循环之后'] },
  choice: { en: ['Chosen here', 'Chosen in {fn}'], zh: ['做选择的地方', '在 {fn} 中选择'] },
  calleeCheck: { en: ['It checks', '{fn} checks'], zh: ['它的检查', '{fn} 的检查'] },
  calleeResult: { en: ['It returns', '{fn} returns'], zh: ['它的返回', '{fn} 的返回'] },
  branch: { en: ['Branch'], zh: ['分支'] },
  loop: { en: ['Loop'], zh: ['循环'] },
  handler: { en: ['Handler'], zh: ['异常处理'] },
  failure: { en: ['Fails'], zh: ['报错'] },
  result: { en: ['Result'], zh: ['结果'] },
  effect: { en: ['Effect'], zh: ['副作用'] },
  call: { en: ['Call'], zh: ['调用'] },
} satisfies Record<string, Translated<[alone: string, within?: string]>>;

export type Label = keyof typeof LABELS;

export function labelFor(label: Label, holder: string | undefined, language: Language): string {
  const [alone, within] = LABELS[label][language];
  return holder !== undefined && within !== undefined ? within.replace('{fn}', () => holder) : alone;
}

export function sourceOf(label: Label): Fact['source'] {
  if (label === 'test' || label === 'docs') return label;
  return label === 'comment' || label === 'doc' || label === 'docOf' ? 'comment' : 'code';
}
