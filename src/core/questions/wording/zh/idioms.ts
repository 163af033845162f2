export const IDIOMS = {
  'idiom.type-checking': {
    ask: [
      '{fn} 只在 `TYPE_CHECKING` 下导入 {subject}。改成普通导入会有什么代价，或者会坏在哪里？运行时又不能用它做什么？',
    ],
    hint: '看看那个模块自己又导入了什么。',
  },
  'idiom.sentinel': {
    ask: ['{fn} 把 {subject} 定义成一个空对象。它代表什么？为什么不能用空值或普通的值？'],
    hint: '找找它和什么比较，那里又可能合法地出现哪些值。',
  },
  'idiom.fresh-default': {
    ask: ['{subject} 为假值时，{fn} 改用 {other}。为什么在这里创建，而不写成参数的默认值？'],
    hint: '想想参数的默认值是什么时候求值的。',
  },
  'idiom.late-default': {
    ask: [
      '没有传入 {subject} 时，{fn} 每次调用都重新求值 {other}。如果把它直接写成参数的默认值，行为会有什么不同？',
    ],
    hint: '想想从加载模块到实际调用之间，有什么可能发生变化。',
  },
  'idiom.falsy-default': {
    ask: ['只要 {subject} 是假值，{fn} 就改用 {other}。调用方会不会有意传空值或零？那时会得到什么？'],
    hint: '列出 {subject} 可能取到的各种假值。',
  },
  'idiom.mutable-default': {
    ask: [
      '在 {fn} 里，{subject} 的默认值是 {other}，所有调用共用同一个对象。它会被修改吗？这种共用是有意的吗？',
    ],
    hint: '跟踪 {subject} 被传到的每个地方。',
  },
  'idiom.merge': {
    ask: ['{fn} 先展开 {other}，再展开 {subject}。什么时候两者会有相同的键？为什么应该以后者为准？'],
    hint: '想想这两者各由谁提供。',
  },
  'idiom.memoize': {
    ask: ['{fn} 的结果会被缓存。哪些东西必须保持不变，缓存才是对的？缓存又会让什么一直无法回收？'],
    hint: '列出除参数以外，结果还依赖什么。',
  },
  'idiom.context-manager': {
    ask: ['{fn} 是上下文管理器。它向 `with` 块承诺了什么？块里抛出异常时，承诺还能兑现吗？'],
    hint: '以 `yield` 为界，分成前后两半来读。',
  },
  'idiom.abstract': {
    ask: ['{fn} 是抽象方法。它的实现必须保证什么？为什么基类给不出默认实现？'],
    hint: '看看调用它的代码。',
  },
  'idiom.frozen': {
    ask: ['{fn} 把对象冻结了。否则谁可能修改它？它内部还有什么仍然可变？'],
    hint: '看看有谁共用它。',
  },
  'idiom.decorator': {
    ask: ['{fn} 带有装饰器 {subject}。去掉它，调用方会察觉到什么？'],
    hint: '读一读 {subject} 对传入的对象做了什么。',
  },
  'idiom.class-factory': {
    ask: ['{fn} 用 `cls` 创建结果，而不写死类名。谁会因此受益？这对子类有什么要求？'],
    hint: '设想一个构造参数不同的子类。',
  },
  'idiom.not-implemented': {
    ask: [
      '{fn} 返回 `NotImplemented` 而不是抛异常。Python 接下来会做什么？如果它自己抛出异常，调用方能察觉到区别吗？',
    ],
    hint: '想想运算符另一侧的操作数。',
  },
  'idiom.from-none': {
    ask: ['{fn} 抛异常时用了 `from None`。它从回溯里隐去了什么？为什么隐去反而更好？'],
    hint: '想象一下两种写法各自的回溯。',
  },
  'idiom.probe': {
    ask: [
      '{fn} 考虑到了 {subject} 可能没有 {other}。实际中哪些对象或环境会缺少它？退而求其次的做法对它们合适吗？',
    ],
    hint: '列出 {subject} 可能是哪些东西。',
  },
  'idiom.global': {
    ask: ['{fn} 把 {subject} 声明为全局变量。还有谁依赖它？两个调用方同时执行会怎样？'],
    hint: '找找对它的其他读写。',
  },
  'idiom.slots': {
    ask: ['{fn} 声明了 `__slots__`。这给这个类带来什么好处？使用者因此不能再做什么？'],
    hint: '想想它会有多少个实例。',
  },
  'idiom.exact-type': {
    ask: ['{fn} 拿 {subject} 的确切类型和 {other} 比较。子类会怎样？这是想要的效果吗？'],
    hint: '对比一下 `isinstance` 会给出什么结果。',
  },
  'idiom.monotonic': {
    ask: ['{fn} 读取的是 {subject}。换成普通时钟，这里会出什么问题？'],
    hint: '想想计算机的时钟可能发生什么变化。',
  },
  'idiom.weak-reference': {
    ask: ['{fn} 对 {subject} 用的是弱引用。普通引用会让什么无法回收？它被回收之后又会怎样？'],
    hint: '画出谁引用了谁。',
  },
  'idiom.with': {
    ask: ['{fn} 的一部分工作在 {subject} 里完成。假如去掉这一层，在什么情形下会暴露出来？会表现成什么样？'],
    hint: '看看 {subject} 在进入和退出时各做什么。',
  },
  'idiom.generator': {
    ask: ['{fn} 边执行边 yield，而不是返回完整的列表。调用方得到了什么好处？如果调用方中途停下呢？'],
    hint: '想想每一行实际是在什么时候执行的。',
  },
  'idiom.lazy': {
    ask: ['{fn} 到第一次需要时才给 {subject} 赋值。为什么不一开始就准备好？它会过期吗？'],
    hint: '找找还有哪里会设置或清空它。',
  },
  'idiom.double-cast': {
    ask: ['{fn} 用两次断言把 {subject} 强转成 {other}。作者知道什么编译器不知道的事？如果判断错了会怎样？'],
    hint: '逐个成员比较这两个类型。',
  },
  'idiom.non-null': {
    ask: ['{fn} 用 `!` 断定 {subject} 一定存在。试着找一种它不存在的调用顺序：是什么挡住了你？'],
    hint: '往回找它被赋值或检查的地方。',
  },
  'idiom.symbol': {
    ask: ['在 {fn} 里，{subject} 是 Symbol。换成字符串可能出什么问题？'],
    hint: '看看它被用在谁的对象上。',
  },
  'idiom.bare-object': {
    ask: ['{fn} 使用了 `Object.create(null)`。换成普通对象，哪些键会出问题？这些键可能从哪里来？'],
    hint: '往回追查这些键的来源。',
  },
  'idiom.own-property': {
    ask: ['{fn} 检查的是自有属性。这里有哪些继承来的属性可能被误当成数据？'],
    hint: '往回追查这个键的来源。',
  },
  'idiom.bind': {
    ask: ['{fn} 把 {subject} 绑定到 `this`。之后由谁调用它？不绑定就传出去会坏在哪里？'],
    hint: '看看它是怎么使用 `this` 的。',
  },
  'idiom.environment': {
    ask: ['{fn} 检查 {subject} 是否存在。什么环境下没有它？那时会怎样？'],
    hint: '列出这段代码可能运行的各种环境。',
  },
  'idiom.type-predicate': {
    ask: ['{fn} 告诉编译器 {subject} 是 {other}。有没有值能通过它的检查，实际却不是？'],
    hint: '比较它实际检查的内容和这个类型承诺的内容。',
  },
  'idiom.dependencies': {
    ask: ['{fn} 给 {subject} 的依赖是 {other}。它什么时候会重新执行？会不会读到过期的值？'],
    hint: '列出回调里读取的所有东西。',
  },
  'idiom.ref': {
    ask: ['{fn} 把 {subject} 放在 ref 里。换成 state 或普通变量会有什么不同？'],
    hint: '想想渲染会重置什么，又是什么触发渲染。',
  },
  'idiom.defer': {
    ask: ['{fn} 用 `defer` 推迟执行 {subject}。这覆盖了哪些退出路径？漏掉的话会留下什么？'],
    hint: '列出 `defer` 之后的每一个返回点。',
  },
  'idiom.late-defer': {
    ask: [
      '{fn} 把推迟执行的 {other} 包在一个函数里。这样它看到的是 {subject} 的哪个值？直接 `defer` 又会看到哪个？',
    ],
    hint: '想想被推迟的调用，其参数在什么时候求值。',
  },
  'idiom.pool': {
    ask: ['{fn} 把对象放回 {subject}。靠什么保证没有人还在用它，下一个使用者也不会看到旧数据？'],
    hint: '找找对象在哪里取出、在哪里重置。',
  },
  'idiom.assertion': {
    ask: ['{fn} 不加检查就断言 {subject} 是 {other}。靠什么保证？如果不是会怎样？'],
    hint: '找出所有提供这个值的地方。',
  },
  'idiom.optional-type': {
    ask: ['{fn} 会判断 {subject} 是不是 {other}。哪些值是，哪些不是？结果有什么不同？'],
    hint: '列出可能传到这里的具体类型。',
  },
  'idiom.interface-check': {
    ask: ['{fn} 声明了一个 {subject} 类型的空白变量。它能发现什么错误？否则这个错误会在哪里暴露？'],
    hint: '设想把其中一个方法改名。',
  },
  'idiom.reslice': {
    ask: ['{fn} 把 {subject} 的长度截为零，但保留底层存储。这省下了什么？谁还可能看到旧内容？'],
    hint: '找找指向同一个数组的其他切片。',
  },
  'idiom.unsafe-call': {
    ask: ['{fn} 使用了 {subject}。这块内存必须满足什么条件，这样做才安全？什么情况会破坏这个条件？'],
    hint: '想想这块内存归谁所有、能存活多久。',
  },
  'idiom.resource': {
    ask: ['{fn} 用 try-with-resources 关闭 {subject}。在这里关闭它意味着什么？之后还会用到来自它的东西吗？'],
    hint: '看看它包装了什么，那个东西又归谁所有。',
  },
  'idiom.require-non-null': {
    ask: ['{fn} 一开始就拒绝为 null 的 {subject}。不这样做，这个 null 最早会在何时何处引发问题？'],
    hint: '跟着 {subject}，找到它第一次真正被使用的地方。',
  },
  'idiom.read-only-view': {
    ask: ['{fn} 把 {subject} 包成不可修改的视图。这防止了什么？它的内容还可能变吗？'],
    hint: '想想谁还持有原对象。',
  },
  'idiom.unchecked': {
    ask: ['{fn} 压制了 unchecked 警告。这里有什么是编译器无法验证的？如果类型不对，最早会在哪里暴露？'],
    hint: '追查这个值的真实类型是在哪里确定的。',
  },
  'idiom.hash-code': {
    ask: ['在哪些对象算相同这件事上，{fn} 和 `equals` 一致吗？对象放进 Map 之后，它的结果还会变吗？'],
    hint: '比较两者各自读取的字段。',
  },
  'idiom.private-constructor': {
    ask: ['{fn} 是私有的。别人怎样得到实例？这让这个类能保证什么？'],
    hint: '找找它在哪里被调用。',
  },
  'idiom.unwrap': {
    ask: ['{fn} 直接解包 {subject}。试着找一个让它 panic 的输入或调用顺序：是什么挡住了你？'],
    hint: '找找之前的检查，或者这个类型一直维持的约束。',
  },
  'idiom.question-mark': {
    ask: ['{subject} 失败时，{fn} 通过 `?` 立即返回。这时对象处于什么状态？还能再次调用吗？'],
    hint: '把它之前和之后的代码分别列出来。',
  },
  'idiom.unsafe': {
    ask: ['{fn} 里有一个 `unsafe` 块。必须满足什么条件它才可靠？由哪些代码来保证？'],
    hint: '查一查其中每个不安全操作的前提条件。',
  },
  'idiom.unreachable': {
    ask: ['{fn} 把一种情况标为不可达。是什么排除了它？别处怎样改动会让它变得可达？'],
    hint: '往回推，看执行到那里时已知什么。',
  },
  'idiom.take': {
    ask: ['{fn} 把值从 {subject} 里移走，并留下一个替代值。为什么不借用？谁会看到那个替代值？'],
    hint: '找到 {subject} 下一次被使用的地方。',
  },
  'idiom.drop': {
    ask: ['{fn} 显式丢弃了 {subject}。如果让它活到作用域结束，会出什么问题？'],
    hint: '想想丢弃它会释放什么，又有谁在等。',
  },
  'idiom.destructor': {
    ask: ['{subject} 在 `Drop` 里做清理。为什么不放在普通方法里？清理失败会怎样？'],
    hint: '设想它的所有者提前返回或发生 panic。',
  },
  'idiom.overflow': {
    ask: ['{fn} 对 {subject} 使用 {other}。普通运算什么时候会溢出？那时为什么这个结果是对的？'],
    hint: '代入可能出现的最小值和最大值。',
  },
  'idiom.division': {
    ask: ['{fn} 用 {subject} 作除数。它可能为零吗？如果不可能，是哪段代码保证的？'],
    hint: '代入允许的最小输入。',
  },
  'idiom.ref-cell': {
    ask: ['{fn} 在运行时可变借用 {subject}。为什么不能交给编译器检查？什么情况下会 panic？'],
    hint: '看看借用存续期间调用了什么。',
  },
  'idiom.shared': {
    ask: ['{fn} 把一个值放进 `Arc`。最终有谁共享它？为什么借用或复制不行？'],
    hint: '找找它在哪里被克隆。',
  },
  'idiom.cow': {
    ask: ['{fn} 返回 `Cow`。什么时候可以借用，什么时候必须分配？为什么值得区分？'],
    hint: '想想哪种情况更常见。',
  },
  'idiom.lossy': {
    ask: ['{fn} 用 {subject} 转换文本。什么输入会在这里丢失信息？为什么可以接受？'],
    hint: '跟踪结果：它只是用来显示，还是会被继续使用？',
  },
  'idiom.pattern': {
    ask: ['{fn} 依赖正则 {subject}。找一段文本，让它给出你意想不到的结果。那时这个函数会怎么做？'],
    hint: '把正则逐段拆开，留意它在哪里锚定。',
  },
  'idiom.bits': {
    ask: ['{fn} 计算 {subject}。保留下来的那些位代表什么？如果不去掉其余的位会怎样？'],
    hint: '把掩码写成二进制，和一个真实的值对齐来看。',
  },
  'idiom.encoding': {
    ask: ['{fn} 按 {other} 转换 {subject}。为什么用这种编码？超出 ASCII 范围的文本会怎样？'],
    hint: '带着一个汉字或带重音的字母走一遍。',
  },
  'idiom.narrowing': {
    ask: ['{fn} 把 {subject} 转成 {other}。这个值会不会是该类型容纳不下的？那会表现成什么样？'],
    hint: '找出可能出现的最大值和最小值。',
  },
  'idiom.pinned': {
    ask: [
      '{fn} 先展开 {other} 再设置 {subject}，所以总以自己的值为准。如果让 {other} 说了算，可能出什么问题？',
    ],
    hint: '想想 {other} 由谁提供。',
  },
  'idiom.constant-time': {
    ask: [
      '{fn} 用 {callee} 比较 {subject}，而不是直接判断相等。如果直接判断，外人能从中得知什么？怎么得知？',
    ],
    hint: '想想普通的比较会在什么时候停下。',
  },
  'idiom.escape': {
    ask: ['{fn} 先用 {callee} 处理 {subject}。举一个不经这一步就会出问题的值：谁会误读它？会误读成什么？'],
    hint: '跟着结果，看它最终由谁解析。',
  },
  'idiom.normal-form': {
    ask: ['{fn} 先用 {callee} 处理 {subject}。假如不处理，有没有哪个实际的值会得到不同的结果？'],
    hint: '找找结果之后和什么比较，或者被当作什么的键。',
  },
  'idiom.setting': {
    ask: ['{fn} 从运行环境读取 {subject}。为什么从那里读，而不是由调用方传入？它为空或格式不对时会怎样？'],
    hint: '想想它由谁、在什么时候设置。',
  },
} as const;
