export const CONCURRENCY = {
  'concurrency.interrupted': {
    ask: ['{fn} 捕获 {failure}，并可能继续抛出。那一刻什么事可能只做了一半？处理代码先收拾了什么？'],
    hint: '找出块里每个等待的位置，设想在那里被打断。',
  },
  'concurrency.absorbed': {
    ask: ['{fn} 捕获 {failure} 后不再抛出。是谁发起的中断？对方怎么知道中断已经生效？'],
    hint: '站在发起中断的一方，看看处理代码之后会执行什么。',
  },
  'concurrency.sequential': {
    ask: ['{fn} 对 {items} 中的每一项依次等待 {step}。如果全部同时启动，安全吗？'],
    hint: '找找有没有哪一轮依赖上一轮留下的东西。',
  },
  'concurrency.stale': {
    ask: [
      '{fn} 先用 {first} 读取，之后再用 {second} 写入。如果另一个调用方在这期间做了同样的事会怎样？有什么能阻止这种情况吗？',
    ],
    hint: '设想两个调用方都读完之后才开始写。',
  },
  'concurrency.signal': {
    ask: ['{fn} 调用了 {step}。谁可能正在等这个信号？假如这里漏掉它，等待的一方会怎样？'],
    hint: '找到等待 {field} 的地方，看它醒来后检查什么。',
  },
  'concurrency.handoff': {
    ask: ['{fn} 通过 {field} 把数据交出去。谁来取？如果这里出了错，取数据的一方怎么知道？'],
    hint: '找到 {field} 的另一端，看它靠什么结束等待。',
  },
  'concurrency.check-then-use': {
    ask: ['{fn} 先判断 {test}，再调用 {step}。如果文件系统在两步之间发生变化会怎样？在这里要紧吗？'],
    hint: '设想另一个进程也在运行同样的代码。',
  },
  'concurrency.lock': {
    ask: [
      '{fn} 获取了锁 {subject}。假如不加锁，什么代码可能与它同时运行？互相干扰会表现成什么样？',
      '{fn} 的一部分工作在持有 {subject} 时完成。还有谁会用同一把锁（包括另一个调用方）？如果这里不加锁，双方各自可能出什么问题？',
    ],
    hint: '找找还有哪些地方获取同一把锁。',
  },
  'concurrency.read-lock': {
    ask: ['{fn} 只获取 {subject} 的读锁。它挡住的是哪个写入方？锁内的操作真的都是只读的吗？'],
    hint: '找找谁会获取写锁。',
  },
  'concurrency.synchronized': {
    ask: ['{fn} 是 `synchronized` 的。它保护哪些状态？其他访问这些状态的代码都用同一把锁吗？'],
    hint: '列出它读写的字段。',
  },
  'concurrency.volatile': {
    ask: ['在 {fn} 里，{subject} 是 `volatile` 的。哪些线程共享它？为什么不加锁也够用？'],
    hint: '找找有没有必须连在一起完成的读和写。',
  },
  'concurrency.atomic': {
    ask: ['{fn} 使用了 {subject}。还有谁会同时访问这个值？换成普通访问有什么风险？'],
    hint: '找找对同一个值的其他读写。',
  },
  'concurrency.memory-order': {
    ask: ['{fn} 以 {other} 内存序访问 {subject}。其他线程依赖看到什么？这是满足要求的最弱内存序吗？'],
    hint: '找到与之配对的读或写。',
  },
  'concurrency.thread-local': {
    ask: ['在 {fn} 里，{subject} 每个线程各有一份。如果线程之间共用会出什么问题？它什么时候被清理？'],
    hint: '设想一个被线程池复用的线程。',
  },
  'concurrency.reinterrupt': {
    ask: ['{fn} 中断了自己所在的线程。这个信号是给谁的？丢了会怎样？'],
    hint: '想想捕获中断时，线程的中断标志发生了什么。',
  },
  'concurrency.all': {
    ask: ['{fn} 用 {subject} 同时等待多件事。其中一件失败时，其余的会怎样？它们的结果呢？'],
    hint: '设想第一件失败时，第二件刚做到一半。',
  },
  'concurrency.settle': {
    ask: ['即使有任务失败，{fn} 也让所有任务跑完。如果一失败就停，会留下什么？那些错误最后去了哪里？'],
    hint: '跟踪结果列表的去向。',
  },
  'concurrency.race': {
    ask: ['{fn} 通过 {subject} 取最先完成的那一个。其余的会怎样？'],
    hint: '想想有没有东西让它们停下来。',
  },
  'concurrency.spawn': {
    ask: ['{fn} 安排 {subject} 并发运行。谁来等它结束？它出了错，错误最终到哪里？'],
    hint: '分别跟踪两边接下来发生的事。',
  },
  'concurrency.goroutine': {
    ask: ['{fn} 启动了一个 goroutine。它靠什么结束？它和启动方共享了什么？'],
    hint: '看看它每个可能阻塞的位置。',
  },
  'concurrency.offload': {
    ask: ['{fn} 通过 {subject} 把工作交到别处执行。为什么不就地执行？这份工作和调用方共享了什么？'],
    hint: '想想它要花多久，这期间谁会被卡住。',
  },
  'concurrency.shield': {
    ask: ['{fn} 保护 {subject} 不被取消。如果它中途被取消，什么事会只做了一半？'],
    hint: '列出它修改的东西，以及中间在哪里等待。',
  },
  'concurrency.timeout': {
    ask: ['{fn} 给 {subject} 设了时限。超时的时候，那项工作停在什么状态？'],
    hint: '跟着超时错误，看它被谁捕获。',
  },
  'concurrency.cancel': {
    ask: ['{fn} 请求取消 {subject}。这什么时候才真正生效？如果任由它继续，会怎样？'],
    hint: '看看被取消的一方得知后会做什么。',
  },
  'concurrency.forget': {
    ask: ['{fn} 调用 {subject} 却不等它完成。为什么不等？失败时错误会去哪里？'],
    hint: '想想在它完成之前，可能先执行什么。',
  },
  'concurrency.promise': {
    ask: ['{fn} 手动构造了一个 Promise。由什么来结束它？有没有哪条路径让它永远悬着？'],
    hint: '跟踪 `resolve` 和 `reject` 的每一处使用。',
  },
  'concurrency.later': {
    ask: ['{fn} 用 {subject} 推迟了一些工作。必须先发生什么？立即执行会坏在哪里？'],
    hint: '看看这里返回之后，调用方还会做什么。',
  },
  'concurrency.select': {
    ask: [
      '{fn} 在 `select` 里等待，其中的分支包括 {subject} 和 {other}。如果几个分支同时就绪，选中哪一个有区别吗？',
    ],
    hint: '找到每个 channel 的另一端。',
  },
  'concurrency.poll': {
    ask: ['{fn} 里的 `select` 带有 `default`。假如去掉它，函数在什么情形下会卡住，或者表现不同？'],
    hint: '找到 channel 的另一端。',
  },
  'concurrency.buffer': {
    ask: ['{fn} 创建了一个缓冲大小为 {subject} 的 channel。没有缓冲的话谁会阻塞？缓冲满了会怎样？'],
    hint: '数一数没有接收方时最多会发送几次。',
  },
  'concurrency.close': {
    ask: ['{fn} 关闭了 {subject}。谁在等这个信号？靠什么保证之后不会再有人发送或重复关闭？'],
    hint: '找出对它的每一次发送和接收。',
  },
  'concurrency.once': {
    ask: ['{fn} 通过 {subject} 执行一段代码。执行两次会出什么问题？为什么不在启动时就执行？'],
    hint: '设想两个调用方同时到达。',
  },
} as const;
