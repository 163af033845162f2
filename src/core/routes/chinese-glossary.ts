/** The English that code uses for the trade's common Chinese words. Most code is named in English, whoever reads it. */
const ENTRIES = `
智能体:agent 代理:proxy,agent 模型:model 工具:tool 提示词:prompt 提示:prompt,hint 记忆:memory 上下文:context 推理:reasoning,inference
训练:train 嵌入:embedding 向量:vector 检索:retrieve 分词:tokenize 令牌:token 对话:conversation,chat 回复:reply 计划:plan 评估:evaluate
梯度:gradient 损失:loss 权重:weight 张量:tensor 采样:sample 注意力:attention 数据集:dataset 检查点:checkpoint 优化:optimize
调用:call 执行:execute 运行:run 启动:start 停止:stop 关闭:close,shutdown 打开:open 退出:exit 取消:cancel 中断:interrupt 暂停:pause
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
字符串:string 节点:node 模板:template 组件:component 模块:module 依赖:dependency 版本:version 规则:rule 策略:policy,strategy 用户:user 沙箱:sandbox`;

export const GLOSSARY: ReadonlyMap<string, readonly string[]> = new Map(
  Array.from(ENTRIES.matchAll(/(\S+):(\S+)/g), ([, word = '', english = '']) => [word, english.split(',')]),
);

/** Splits a text around the glossary's words, the longest first. */
export const GLOSSARY_WORD = new RegExp(
  `(${[...GLOSSARY.keys()].sort((a, b) => b.length - a.length).join('|')})`,
);
