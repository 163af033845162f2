export const FAILURES = {
  'error.reject': {
    ask: [
      '当 {when} 时，{fn} {fails}。为什么要在这里失败？继续执行的话，之后会出什么问题？',
      '当 {when} 时，{fn} {fails}。为什么拒绝这种情况，而不是设法处理？调用方该怎么应对？',
      '当 {when} 时，{fn} {fails}。没有这个检查，问题最早会在哪里、以什么形式暴露？',
    ],
    hint: '带着被拒绝的那种情况，走一遍检查之后的代码。',
  },
  'error.state': {
    ask: ['当 {when} 时，{fn} {fails}。怎样的调用顺序会导致这种状态？调用方本该怎么做？'],
    hint: '找出给被检查的值赋值的每一处，以及它们各自何时执行。',
  },
  'error.unless': {
    ask: ['除非 {when}，否则 {fn} {fails}。调用方怎么会走到这一步？为什么没有合理的办法继续？'],
    hint: '找找之前必须发生什么，条件才会成立。',
  },
  'error.fatal': {
    ask: ['{fn} 把 {failure} 当作不该发生的事。是什么排除了它，或者让继续执行变得没有意义？'],
    hint: '查一查这个错误何时产生，再对照这里传入的内容。',
  },
  'error.expected': {
    ask: ['{fn} 把 {failure} 当作正常的结果。它在这里代表什么情形？为什么不算故障？'],
    hint: '想想之前必须发生什么，它才不会被抛出。',
  },
  'error.convert': {
    ask: [
      '遇到 {failure} 时，{fn} 改为 {fails}。这样转换对调用方有什么好处？又可能丢掉什么？',
      '{fn} 捕获 {failure} 后改为 {fails}。为什么不让原来的错误直接传出去？',
    ],
    hint: '想想调用方对这个函数了解多少，又需要捕获什么。',
  },
  'error.undo': {
    ask: [
      '遇到 {failure} 时，{fn} 先调用 {step} 再把错误抛出去。少了这一步，会留下什么烂摊子？',
      '{fn} 捕获 {failure} 后先调用 {step}，然后继续抛出。这件事为什么不能留给调用方？',
    ],
    hint: '看看出错时已经完成了哪些事。',
  },
  'error.selective': {
    ask: [
      '遇到 {failure} 后，{fn} 根据 {condition} 决定怎么处理。这两种情况的区别在哪里？',
      '{fn} 捕获 {failure} 后会检查 {condition}。哪些失败到此为止，哪些会传给调用方？为什么？',
    ],
    hint: '为条件的两侧各想一种真实的失败。',
  },
  'error.swallow': {
    ask: [
      '遇到 {failure} 后，{fn} 继续执行。什么时候会这样？为什么可以继续？',
      '{fn} 不会把 {failure} 传出去。这里预期的是哪种失败？它又可能掩盖什么真正的故障？',
    ],
    hint: '看看后面的代码默认哪些事已经成功。',
  },
  'error.skip': {
    ask: ['遇到 {failure} 时，{fn} 里的循环直接进入下一轮。因此跳过了什么？有谁会发现？'],
    hint: '想想循环结束后结果里少了什么。',
  },
  'error.default': {
    ask: [
      '遇到 {failure} 时，{fn} {answers}。什么时候会这样？为什么用它来代替是对的？',
      '{fn} 捕获 {failure} 后 {answers}。后面的代码分得清它和真正的结果吗？需要分清吗？',
    ],
    hint: '跟着这个替代值，看它最终用在哪里。',
  },
  'error.contain': {
    ask: [
      '{fn} 自己处理 {failure}。它由什么引起？为什么适合在这里处理？',
      '{fn} 就地处理 {failure}。这时工作进行到了哪一步？谁会知道它失败了？',
    ],
    hint: '比较成功和失败两种情况下，调用方各看到什么。',
  },
  'error.finally': {
    ask: [
      '{fn} 把 {step} 放在 `finally` 里。不这样的话，哪些退出路径会漏掉它？会留下什么？',
      '{fn} 里的 {step} 为什么要放在 `finally` 中？说说漏掉一次之后会出什么问题。',
    ],
    hint: '列出离开 `try` 块的所有方式。',
  },
  'error.always': {
    ask: ['{fn} 有一个 `finally` 块。哪些退出路径会经过它？没有它，什么事会没做完？'],
    hint: '列出离开 `try` 块的所有方式。',
  },
  'error.suppress': {
    ask: ['{fn} 忽略了 {subject}。那里什么时候会抛出它？为什么可以继续？'],
    hint: '看看异常发生时，块里哪些行会被跳过。',
  },
  'error.discard': {
    ask: ['{fn} 丢弃了 {subject} 的错误。这里预期的是哪种失败？它又可能掩盖什么真正的故障？'],
    hint: '比较成功和失败之后，后面的代码各看到什么。',
  },
  'error.blank': {
    ask: ['{fn} 用 `_` 丢弃了 {subject} 的一个返回值。这个值本可以说明什么？为什么可以不看？'],
    hint: '查一下 {subject} 返回什么。',
  },
  'error.recover': {
    ask: ['{fn} 调用了 `recover`。它预期哪些 panic？发生时什么事可能只做了一半？'],
    hint: '看看 `defer` 之后执行了什么，又是在哪个 goroutine 上。',
  },
  'error.wrap': {
    ask: ['{fn} 用 `%w` 包装错误。哪个调用方需要原始错误？把它暴露出去意味着承诺了什么？'],
    hint: '在调用方里找找 `errors.Is` 或 `errors.As`。',
  },
  'error.single-out': {
    ask: ['{fn} 把 {subject} 和其他错误区别对待。它在这里代表什么？为什么要区别对待？'],
    hint: '找找谁会在什么时候返回 {subject}。',
  },
  'retry.bounded': {
    ask: [
      '遇到 {failure} 后，{fn} 里的循环会再试一次。下一次凭什么可能成功？全部失败时调用方会看到什么？',
      '{fn} 里的循环在 {failure} 之后会重试。下一次有什么不同？次数用完又会怎样？',
    ],
    hint: '想想失败的尝试会留下什么，再看循环之后的代码。',
  },
  'retry.endless': {
    ask: ['遇到 {failure} 后，{fn} 里的循环会再来一轮。下一次尝试有什么不同？会不会永远停不下来？'],
    hint: '想想两次尝试之间必须有什么改变，又由谁来改变。',
  },
  'retry.fallback': {
    ask: ['遇到 {failure} 时，{fn} 改用 {fallback}。第一种办法什么时候会失败？为什么不一开始就用第二种？'],
    hint: '比较两种办法各自需要什么、得到什么。',
  },
  'retry.copy': {
    ask: [
      '{fn} 复制了一份 {subject}。如果直接用原对象，谁会受影响？',
      '{fn} 复制了 {subject} 而不是共用它。是之后的哪处修改让这一步变得必要？',
    ],
    hint: '找找之后有谁会修改原件或副本。',
  },
  'retry.deep-copy': {
    ask: [
      '{fn} 对 {subject} 做了深拷贝。还有谁持有原对象？浅拷贝够不够？',
      '{fn} 深拷贝了 {subject}。不这样做的话，之后的哪处修改会影响到别的代码？',
    ],
    hint: '找找之后有谁会修改原件或副本，改的是哪一层。',
  },
  'retry.snapshot': {
    ask: ['{fn} 遍历的是 {subject} 的副本。循环期间有什么可能改动原对象？'],
    hint: '看看循环体，以及它调用的所有东西。',
  },
} as const;
