export const DESIGN = {
  'suspect.state': {
    ask: [
      '{fn} 判断 {test}。可是 {writer} 设置 {first} 之后，还可能接着设置 {next}。这个判断会怎样对待 {next}？这是有意的吗？',
    ],
    hint: '想想值变成 {next} 的时候，已经发生了哪些事。',
  },
  'suspect.doc': {
    ask: [
      '{fn} 的文档把 {missing} 和 {used} 并列，但这个文件里没有任何代码用到 {missing}。这是有意的吗？用上它会有什么不同？',
    ],
    hint: '设想一种 {missing} 和 {used} 不一致的情况。',
  },
  'suspect.todo': {
    ask: [
      '{fn} 里有一条 {marker}：“{claim}”。现在的代码是怎么处理的？谁会受影响？',
      '{fn} 留着一条 {marker}：“{claim}”。不做有什么代价？做起来难在哪里？',
    ],
    hint: '设想一个会走到未完成部分的输入。',
  },
  'suspect.marker': {
    ask: ['{fn} 里留着一条 {marker}。那里什么还没做完？什么时候会有影响？'],
    hint: '设想一个会走到未完成部分的输入。',
  },
  'contrast.extra': {
    ask: [
      '{fn} 和 {sibling} 很相似，但只有前者 {extra}。后者为什么不需要？',
      '{fn} {extra}，而与它相似的 {sibling} 没有。差别从何而来？',
    ],
    hint: '把两个函数并排来看，比较各自的输入。',
  },
  'contrast.routes': {
    ask: ['{fn} 和 {sibling} 是从同一处分出的两条路。由什么决定走哪条？如果只用其中一条会出什么问题？'],
    hint: '找到做选择的调用方，再比较两条路各自保证什么。',
  },
  'contrast.variants': {
    ask: [
      '{fn} 和 {sibling} 都建立在 {callee} 之上。各自给调用方提供了什么对方没有的东西？什么时候该用哪个？',
    ],
    hint: '比较两者各自怎么处理 {callee} 的结果。',
  },
  'contrast.shortcut': {
    ask: [
      '当 {when} 时，{fn} 直接调用 {callee}，否则绕一条更长的路去调用它。长的那条路多做了什么？只保留它行不行？',
    ],
    hint: '假设条件成立，沿着长的那条路走一遍。',
  },
  'contrast.arms': {
    ask: [
      '{fn} 两个分支都调用 {callee}，但只在 {condition} 成立时传入 {argument}。为什么这种情况需要，另一种不需要？',
    ],
    hint: '看看 {callee} 怎么使用这个参数。',
  },
  'contrast.outcomes': {
    ask: ['当 {when} 时，{fn} {fails}；而当 {other} 时，它只是返回 {value}。为什么前者算错误，后者不算？'],
    hint: '想想两种情况下，调用方各自还能做什么。',
  },
  'contrast.platform': {
    ask: [
      '{fn} 通过判断 {condition} 区别对待不同平台。是平台之间的什么差异要求这样做？如果都走同一条路径会怎样？',
    ],
    hint: '设想把每个分支放到另一个平台上运行。',
  },
  'contrast.build': {
    ask: ['{fn} 有代码只在 {subject} 下编译。是平台之间的什么差异要求这样做？跨平台的调用方可以依赖什么？'],
    hint: '找找在其他平台上编译的是什么。',
  },
  'alternative.choice': {
    ask: [
      '{fn} 的作者做了一个取舍：“{claim}”。换成另一种做法会出什么问题？',
      '作者在 {fn} 里写道：“{claim}”。举一个两种做法表现不同的例子。',
    ],
    hint: '完整地设想被放弃的那种写法，再用一个刁钻的输入走一遍。',
  },
  'alternative.reason': {
    ask: [
      '{fn} 里的注释为这一步给出了理由：“{claim}”。不这样做的话，具体哪种情况会出错？',
      '作者在 {fn} 里写道：“{claim}”。如果代码不这样做，会坏在哪里？谁会受影响？',
    ],
    hint: '不要只复述说明：给出一个具体输入，以及随之能看到的现象。',
  },
  'alternative.argument': {
    ask: [
      '作者在 {fn} 里解释道：“{claim}”。用一个具体的例子检验这句话：如果代码没有考虑这一点，会看到什么现象？',
      '{fn} 里有一句说明：“{claim}”。什么样的输入或过程能体现它的必要性？否则结果会怎样？',
    ],
    hint: '不要只复述说明：给出一个具体输入，以及随之能看到的现象。',
  },
  'alternative.economy': {
    ask: ['{fn} 里有一句关于开销的说明：“{claim}”。对什么样的输入，差别才明显？为此又付出了什么？'],
    hint: '写出最简单的版本，数一数它在大输入上要做多少事。',
  },
  'alternative.caution': {
    ask: ['{fn} 里的注释写道：“{claim}”。这背后的原因是什么？如果代码不理会这一点，具体会发生什么？'],
    hint: '不要只复述注释：给出一个具体输入，以及随之能看到的现象。',
  },
  'alternative.contract': {
    ask: ['{fn} 的文档提醒：“{claim}”。为什么会是这样？忽略这一点的调用方可能犯什么错？'],
    hint: '写出这样的调用方会怎么调用，再跟进去看。',
  },
  'alternative.reference': {
    ask: [
      '{fn} 里的注释把 {step} 和某个缺陷报告或标准联系在一起。先别去查：你认为是哪种情况需要这段代码？没有它会怎样？',
    ],
    hint: '找一个会因这段代码而结果不同的输入。',
  },
  'alternative.defended': {
    ask: [
      '在 {fn} 里，{step} 处有注释解释了那里的代码为什么这样写。把这个理由说具体：换成更直白的写法，哪种情况会出错？',
    ],
    hint: '不要只复述注释：给出一个具体输入，以及随之能看到的现象。',
  },
  'delegation.split': {
    ask: [
      '{fn} 把真正的工作交给 {inner}。外面这一层增加了什么？直接调用 {inner} 会错过什么？',
      '为什么要分成 {fn} 和 {inner} 两个函数？各自因此不必关心什么？',
    ],
    hint: '只看 {fn} 在这次调用前后做了什么。',
  },
  'delegation.preset': {
    ask: ['{fn} 只是调用 {callee}，并固定传入 {fixed}。这个取值意味着什么？调用方什么时候会想要别的值？'],
    hint: '看看 {callee} 怎么使用这个参数。',
  },
  'delegation.forward': {
    ask: [
      '{fn} 只是调用 {callee}。如果让调用方自己去调，会失去什么？',
      '{fn} 把一切都交给 {callee}。为什么还要单独给它一个名字？',
    ],
    hint: '比较这两个函数各自是给谁调用的。',
  },
  'delegation.wrapper': {
    ask: ['{fn} 直接转发给 {callee}。把 {receiver} 包一层，比直接交出去多了什么好处？'],
    hint: '找找这个类型里哪些方法不只是转发。',
  },
  'delegation.closure': {
    ask: [
      '{outer} 把捕获了 {names} 的 {inner} 交了出去。它由谁、在什么时候调用？到那时，捕获的东西会不会已经变了？',
    ],
    hint: '跟着 {inner}，看它被交到了哪里。',
  },
  'delegation.factory': {
    ask: [
      '{fn} 只准备一次 {name}，它返回的东西每次被调用都会用到。如果每次调用都各自获取一份，会有什么不同？',
    ],
    hint: '想想开销、之后才改动的配置，以及两次调用同时发生的情况。',
  },
  'imports.overview': {
    ask: ['{fn} 从 {modules} 导入内容。仅从导入来看，这个文件自己负责什么，又把什么交给别人？'],
    hint: '把导入分成几组，说出每组的职责。',
  },
  'imports.module': {
    ask: ['{fn} 从 {module} 导入 {names}。它把什么工作交给了那个模块？为什么不自己做？'],
    hint: '找找这些名字最先在哪里用到。',
  },
  'imports.local': {
    ask: ['{fn} 运行时才导入 {module}。如果放到文件开头导入，会有什么代价，或者会坏在哪里？'],
    hint: '想想两种导入各在什么时候执行，以及 {module} 会连带引入什么。',
  },
  'imports.dynamic': {
    ask: ['{fn} 按需加载 {subject}。改成静态导入会有什么代价，或者会坏在哪里？'],
    hint: '想想这段代码可能在哪些环境运行，这条路径又有多常走到。',
  },
  'imports.optional': {
    ask: ['无法导入 {module} 时，{fn} 照常继续。什么环境下会缺少它？那时哪些行为不一样？'],
    hint: '跟踪异常处理里设置了（或没有设置）的那些名字。',
  },
  'predict.call': {
    ask: [
      '{fn} 调用的 {callee} 自己还有好几处判断。先别读它：你预计它要区分哪些特殊情况？其中哪些可能由这次调用引起？',
      '先别读 {callee}：它返回之后必须满足什么，{fn} 才是对的？这次调用可能带来哪些它必须照顾到的棘手输入？',
    ],
    sharper: [
      '{fn} 调用 {callee} 之后会读取 {field}，而这次调用可能修改它。先别读 {callee}：{fn} 需要 {field} 在调用之后满足什么？',
      '{fn} 调用的 {callee} 可能返回 {nothing}。先别读它：你预计哪些情况下会这样？这对 {fn} 意味着什么？',
      '{fn} 调用的 {callee} 在某些情况下会 {fails}。先别读它：你预计是哪些情况？这次调用会碰上吗？',
    ],
    hint: '从它的名字、参数和调用之后的代码去推测。',
  },
  'explain.whole': {
    ask: ['不用术语，向新人解释 {fn}：它是做什么用的？为什么这样写？'],
    hint: '先说谁需要它，以及没有它的话他们得怎么办。',
  },
  'explain.from': {
    ask: ['不用术语，向新人解释 {fn} 中从 {start} 开始的这一段：为什么需要它？'],
    hint: '说说这几行执行之前和之后，各有什么是成立的。',
  },
  'explain.part': {
    ask: ['不用术语，向新人解释 {fn} 中的这一段：为什么需要它？'],
    hint: '说说这几行执行之前和之后，各有什么是成立的。',
  },
  'explain.steps': {
    ask: ['凭记忆把 {fn} 讲成一串步骤：它检查什么、改变什么、怎样结束。'],
    hint: '从它的输入说起，先讲正常情况，再讲例外。',
  },
  'explain.rewrite': {
    ask: ['凭记忆重写 {fn}。伪代码也可以，但每个分支和副作用都要写到。'],
    hint: '先写正常情况，再补上可能出错的地方。',
  },
} as const;
