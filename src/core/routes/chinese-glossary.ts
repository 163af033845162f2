/** The English that code uses for the trade's common Chinese words. Most code is named in English, whoever reads it. */
const ENTRIES = `
智能体:agent 代理:proxy,agent 模型:model 工具:tool 提示词:prompt 提示:prompt,hint 记忆:memory 上下文:context 推理:reasoning,inference
训练:train 嵌入:embedding 向量:vector 检索:retrieve 分词:tokenize 令牌:token 对话:conversation,chat 回复:reply 计划:plan 评估:evaluate
梯度:gradient 损失:loss 权重:weight 张量:tensor 采样:sample 注意力:attention 数据集:dataset 检查点:checkpoint 优化:optimize
函数:function 调用:call 执行:execute 运行:run 启动:start 停止:stop 关闭:close,shutdown 打开:open 退出:exit 取消:cancel 中断:interrupt 暂停:pause
恢复:resume,restore 重试:retry 超时:timeout 等待:wait 初始化:init 创建:create 构建:build 生成:generate 删除:delete,remove 清理:cleanup
添加:add 插入:insert 更新:update 修改:modify 替换:replace 复制:copy 合并:merge 拆分:split 排序:sort 过滤:filter 比较:compare 匹配:match
查找:find,lookup 搜索:search 查询:query 获取:get,fetch 设置:set,setting 读取:read 写入:write 加载:load 保存:save 存储:store,storage
导入:import 导出:export 上传:upload 下载:download 发送:send 接收:receive 返回:return 处理:handle,process 转换:convert 解析:parse,resolve
序列化:serialize 反序列化:deserialize 编码:encode 解码:decode 格式化:format 格式:format 压缩:compress 截断:truncate 摘要:summary,digest
加密:encrypt 解密:decrypt 签名:sign,signature 哈希:hash 检查:check 校验:validate 验证:validate,verify 确认:confirm 认证:auth 授权:authorize
权限:permission 登录:login 密码:password 注册:register 绑定:bind 分发:dispatch 调度:schedule 订阅:subscribe 发布:publish 通知:notify 广播:broadcast
监听:listen 渲染:render 编译:compile 打印:print 输入:input 输出:output 补全:completion 分配:allocate 释放:release,free 回收:collect,reclaim
请求:request 响应:response 路由:route 中间件:middleware 重定向:redirect 连接:connection 会话:session 服务器:server 服务端:server 服务:service
客户端:client 协议:protocol 套接字:socket 地址:address 端口:port 消息:message 事件:event 信号:signal 回调:callback 钩子:hook 插件:plugin
任务:task,job 队列:queue 线程:thread 进程:process 协程:coroutine 并发:concurrent 并行:parallel 异步:async 同步:sync 加锁:lock 锁:lock 池:pool
流式:stream 管道:pipeline 工作流:workflow 批量:batch 循环:loop 遍历:traverse 状态:state 缓存:cache 缓冲:buffer 内存:memory 过期:expire 失效:invalidate,stale 淘汰:evict 限流:limit
数据库:database 事务:transaction 提交:commit,submit 回滚:rollback 迁移:migration 索引:index 快照:snapshot 备份:backup 分页:pagination
文件:file 目录:directory 路径:path 配置:config 参数:parameter,argument 选项:option 默认:default 值:value 决定:decide,resolve 确定:determine,resolve 环境变量:env 命令:command 帮助:help
错误:error 异常:exception 失败:fail 日志:log 追踪:trace 跟踪:trace 指标:metric 结果:result 类型:type 字段:field 属性:attribute,property
字符串:string 节点:node 模板:template 组件:component 模块:module 依赖:dependency 版本:version 规则:rule 策略:policy,strategy 用户:user 沙箱:sandbox
允许:allow 拒绝:deny,reject 禁止:forbid,deny 阻止:block,prevent 阻塞:block 批准:approve 审批:approval 询问:ask 接受:accept 跳过:skip 绕过:bypass 忽略:ignore
拦截:intercept 触发:trigger,emit 抛出:raise,throw 捕获:catch,capture 判断:check,decide 判定:check,decide 决策:decision 选择:select,choose 检测:detect 识别:detect,identify 计算:compute,calculate
统计:count,stats 计数:count 估算:estimate 预测:predict 推断:infer 提取:extract 收集:collect 聚合:aggregate 分组:group 分类:classify 映射:map 展开:expand 嵌套:nested 递归:recursive
迭代:iterate 扫描:scan 观察:observe 监控:monitor,watch 记录:record,log 报告:report 显示:show,display 展示:show,display 隐藏:hide 刷新:refresh,flush 重置:reset 清空:clear
销毁:destroy,dispose 终止:terminate,abort 结束:end,finish 完成:complete,finish 开始:start,begin 继续:continue,resume 重启:restart 重连:reconnect 断开:disconnect 唤醒:wake 休眠:sleep
启用:enable 禁用:disable 激活:activate 切换:switch,toggle 安装:install 卸载:uninstall,unload 部署:deploy 升级:upgrade 挂载:mount 注入:inject 注销:unregister,logout
包装:wrap 封装:wrap 装饰器:decorator 继承:inherit 覆盖:override 重写:override,rewrite 扩展:extension 适配器:adapter 工厂:factory 实例:instance 接口:interface,api 对象:object
引擎:engine 管理器:manager 管理:manage 控制器:controller 处理器:handler,processor 解析器:parser 生成器:generator 执行器:executor 调度器:scheduler 注册表:registry 容器:container
网关:gateway 通道:channel 总线:bus 后端:backend 前端:frontend 驱动:driver 工作区:workspace 环境:environment 终端:terminal 控制台:console 命令行:cli 子命令:subcommand 脚本:script
传递:pass,propagate 转发:forward 传输:transport,transfer 推送:push 拉取:pull 轮询:poll 投递:deliver 消费:consume 生产:produce 入队:enqueue 出队:dequeue 心跳:heartbeat 租约:lease
追加:append 移除:remove 移动:move 重命名:rename 编辑:edit 撤销:undo,revoke 拼接:join,concat 切分:split,chunk 分块:chunk 分片:shard 去重:deduplicate 填充:pad,fill 对齐:align 换行:wrap,newline
转义:escape 规范化:normalize 归一化:normalize 持久化:persist 归档:archive 打包:pack,bundle 解压:decompress,extract 回退:fallback 降级:fallback 退避:backoff 延迟:delay,lazy 定时:schedule,timer
优先级:priority 顺序:order 限制:limit 上限:limit,max 阈值:threshold 预算:budget 配额:quota 用量:usage 成本:cost 长度:length 大小:size 范围:range,scope 作用域:scope 窗口:window 进度:progress
模式:mode,pattern 只读:readonly 安全:safe,security 危险:dangerous 访问:access 角色:role 身份:identity 凭证:credential 密钥:key,secret 证书:certificate 跨域:cors 白名单:allowlist,whitelist 黑名单:denylist,blacklist
技能:skill 团队:team 知识库:knowledge 历史:history 思考:thinking 行动:act,action 反馈:feedback 建议:suggestion 指令:instruction 结构化:structured 总结:summary 相似度:similarity 重排:rerank
文本:text 图片:image 图像:image 音频:audio 语音:speech,voice 视频:video 文档:document 内容:content 元数据:metadata 数据:data 名称:name 别名:alias 标签:tag,label 标志:flag 前缀:prefix 后缀:suffix
来源:source 目标:target 资源:resource 变量:variable 表达式:expression 条件:condition 语法:syntax 正则:regex 通配符:wildcard,glob 列表:list 字典:dict 数组:array 表单:form 表格:table 请求头:header 请求体:body
警告:warning 调试:debug 弃用:deprecated 冲突:conflict 缺失:missing 必填:required 可选:optional 自定义:custom 内置:builtin 外部:external 本地:local 远程:remote 全局:global 临时:temporary 后台:background
生命周期:lifecycle,lifespan 时间戳:timestamp 日期:date 时区:timezone 颜色:color 样式:style 主题:theme,topic 布局:layout 视图:view 页面:page 订单:order 支付:payment 账户:account 邮件:mail
备用:fallback 兜底:fallback 报错:error 出错:error 缺少:missing 剩余:remaining 时间:time 数量:count 次数:count 修复:repair,fix 组装:build,assemble 丢弃:drop,discard 保留:keep,reserve 重复:duplicate
文档字符串:docstring 注释:comment 注解:annotation 定义:define,schema 完整:complete,full 拼成:join,append 拼装:build,assemble 累积:accumulate 返回值:return,result 片段:chunk 增量:delta 启发式:heuristic 改变:change,update`;

export const GLOSSARY: ReadonlyMap<string, readonly string[]> = new Map(
  Array.from(ENTRIES.matchAll(/(\S+):(\S+)/g), ([, word = '', english = '']) => [word, english.split(',')]),
);

/** Splits a text around the glossary's words, the longest first. */
export const GLOSSARY_WORD = new RegExp(
  `(${[...GLOSSARY.keys()].sort((a, b) => b.length - a.length).join('|')})`,
);
