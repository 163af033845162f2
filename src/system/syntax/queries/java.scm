; void load() {}, Store() {}
(method_declaration name: (_) @function.name body: (_) @function.body) @function
(constructor_declaration name: (_) @function.name body: (_) @function.body) @function
(compact_constructor_declaration name: (_) @function.name body: (_) @function.body) @function
(class_declaration name: (_) @type.name body: (_) @type.body) @type
(interface_declaration name: (_) @type.name body: (_) @type.body) @type
(enum_declaration name: (_) @type.name body: (_) @type.body) @type
(record_declaration name: (_) @type.name body: (_) @type.body) @type
; enum Mode { FAST { void run() {} } }
(enum_constant name: (_) @type.name body: (_) @type.body) @type
; Comparator<Row> BY_ID = new Comparator<>() { ... }
(variable_declarator
  name: (_) @type.name
  value: [
    (object_creation_expression (class_body) @type.body)
    (method_invocation object: (object_creation_expression (class_body) @type.body))
  ]) @type

;;; End of outline.

;; Names and prose

[(marker_annotation name: (_) @decorator.name) (annotation name: (_) @decorator.name)] @decorator
(lambda_expression body: (_) @lambda.body) @lambda
(formal_parameter type: (_) @parameter.type name: (_) @parameter.name) @parameter
(spread_parameter (variable_declarator name: (_) @parameter.name)) @parameter
(field_declaration declarator: (variable_declarator name: (_) @field.name) @field)
; enum Phase { IDLE, BUSY }
((enum_declaration name: (_) @variant.type body: (enum_body (enum_constant name: (_) @variant.name) @variant))
  (#set! tag "bare"))
; Phase.IDLE
((field_access object: (identifier) @member.type field: (_) @member.name) @member
  (#match? @member.type "^[A-Z]\\w*[a-z]") (#match? @member.name "^[A-Z][A-Z0-9_]+$")
  (#not-match? @member.name "^(MAX_VALUE|MIN_VALUE|TYPE|TRUE|FALSE)$"))
(import_declaration (scoped_identifier scope: (_) @import.module name: (_) @imported)) @import

[(line_comment) (block_comment)] @comment
[(string_fragment) (multiline_string_fragment)] @text
((null_literal) @literal (#set! tag "nothing"))
([(true) (false)] @literal (#set! tag "boolean"))
([(decimal_integer_literal) (hex_integer_literal) (decimal_floating_point_literal)
  (unary_expression operator: "-" operand: (decimal_integer_literal))] @literal (#set! tag "number"))
([(string_literal) (character_literal)] @literal (#set! tag "string"))

;; Control flow

[(program) (class_body) (block) (constructor_body) (switch_block_statement_group)] @block @block.statements
(if_statement alternative: (if_statement) @if (#set! tag "chained"))
(if_statement condition: (_) @if.condition consequence: (_) @if.then) @if
((if_statement alternative: (_) @else @else.body) (#not-match? @else "^if\\b"))
(switch_expression condition: (_) @switch.subject) @switch
(switch_block (_ (switch_label (_)? @case.pattern)) @case)

; while (true) {}, for (;;) {}
((while_statement condition: (parenthesized_expression (true))) @loop (#set! tag "forever"))
((for_statement !condition) @loop (#set! tag "forever"))
((while_statement condition: (_) @loop.condition body: (_) @loop.body) @loop (#set! tag "while"))
((do_statement body: (_) @loop.body condition: (_) @loop.condition) @loop (#set! tag "while"))
; for (int i = last; i >= 0; i--) {}
((for_statement update: (update_expression "--")) @loop (#set! tag "countdown"))
((for_statement condition: (_)? @loop.condition body: (_) @loop.body) @loop (#set! tag "count"))
(enhanced_for_statement name: (_) @loop.item value: (_) @loop.source body: (_) @loop.body) @loop

[(try_statement body: (_) @try.body) (try_with_resources_statement body: (_) @try.body)] @try
(catch_clause (catch_formal_parameter (catch_type) @catch.type name: (_) @catch.name) body: (_) @catch.body) @catch
(finally_clause (block) @finally.body) @finally

(return_statement) @return
(return_statement (_) @return.value) @return
(throw_statement (object_creation_expression type: (_) @raise.type)) @raise
((throw_statement (_) @raise.value) @raise (#set! tag "throw"))
(break_statement) @break
(continue_statement) @continue
(assert_statement . (_) @assert.condition) @assert
; rows.stream().filter(row -> row.isReady())
((method_invocation name: (_) @_name arguments: (argument_list (lambda_expression body: (expression) @filter.condition) @filter))
  (#eq? @_name "filter"))

;; Expressions

(binary_expression left: (_) @and.left operator: "&&" right: (_) @and.right) @and
(binary_expression left: (_) @or.left operator: "||" right: (_) @or.right) @or
(unary_expression operator: "!" operand: (_) @not.operand) @not
(binary_expression left: (_) @compare.left operator: ["==" "!=" "<" "<=" ">" ">="] right: (_) @compare.right) @compare
(instanceof_expression left: (_) @typetest.subject right: (_) @typetest.type) @typetest
; load() may be this.load()
((method_invocation !object name: (_) @call.name arguments: (_) @call.arguments) @call (#set! tag "implicit-self"))
(method_invocation object: (_) @call.receiver name: (_) @call.name arguments: (_) @call.arguments) @call
((object_creation_expression
  type: [(type_identifier) @call.name (generic_type (type_identifier) @call.name)] arguments: (_) @call.arguments) @call
  (#set! tag "new"))
((variable_declarator name: (_) @assign.target value: (_)? @assign.value) @assign (#set! tag "declare"))
(assignment_expression left: (_) @assign.target operator: "=" right: (_) @assign.value) @assign
((assignment_expression left: (_) @assign.target operator: ["+=" "-=" "|=" "&=" "*=" "/="] right: (_) @assign.value) @assign
  (#set! tag "update"))
((update_expression (_) @assign.target) @assign (#set! tag "update"))
(array_access array: (_) @index.container index: (_) @index.key) @index

((object_creation_expression type: (_) @_type) @container (#match? @_type "^WeakHashMap\\b") (#set! tag "weak"))
((object_creation_expression type: (_) @_type) @container (#match? @_type "^(Linked)?(Hash|Tree)Set\\b") (#set! tag "set"))
((object_creation_expression type: (_) @_type) @container (#match? @_type "^\\w+Map\\b") (#set! tag "map"))
((object_creation_expression type: (_) @_type) @container (#match? @_type "^\\w+(Queue|Deque)\\b") (#set! tag "queue"))
((object_creation_expression type: (_) @_type) @container (#match? @_type "^\\w+List\\b") (#set! tag "list"))

;; Idioms. The tag names the question's topic.

((synchronized_statement (parenthesized_expression) @idiom.subject) @idiom (#set! tag "concurrency.lock"))
((method_invocation object: (_) @idiom.subject name: (_) @_name) @idiom (#eq? @_name "lock") (#set! tag "concurrency.lock"))
((method_declaration (modifiers "synchronized" @idiom)) (#set! tag "concurrency.synchronized"))
((field_declaration (modifiers "volatile") declarator: (variable_declarator name: (_) @idiom.subject)) @idiom
  (#set! tag "concurrency.volatile"))
((method_invocation name: (_) @idiom.subject) @idiom
  (#any-of? @idiom.subject "compareAndSet" "getAndSet" "incrementAndGet" "getAndIncrement" "decrementAndGet")
  (#set! tag "concurrency.atomic"))
((method_invocation object: (_) @_thread name: (_) @_name) @idiom
  (#eq? @_name "interrupt") (#eq? @_thread "Thread.currentThread()") (#set! tag "concurrency.reinterrupt"))
((method_invocation object: (_) @idiom.subject name: (_) @_name) @idiom
  (#any-of? @_name "submit" "execute") (#match? @idiom.subject "([eE]xecutor|[pP]ool)") (#set! tag "concurrency.offload"))
((variable_declarator name: (_) @idiom.subject value: (_) @_value) @idiom
  (#match? @_value "^(new )?ThreadLocal\\b") (#set! tag "concurrency.thread-local"))
((variable_declarator name: (_) @idiom.subject value: (object_creation_expression) @_value) @idiom
  (#eq? @_value "new Object()") (#not-match? @idiom.subject "[lL]ock|LOCK|[mM]utex|[mM]onitor") (#set! tag "idiom.sentinel"))
; try (Reader in = open()) {}
((resource name: (_) @idiom.subject) @idiom (#set! tag "idiom.resource"))
((method_invocation name: (_) @_name arguments: (argument_list . (identifier) @idiom.subject)) @idiom
  (#any-of? @_name "requireNonNull" "checkNotNull") (#set! tag "idiom.require-non-null"))
((method_invocation name: (_) @_name arguments: (argument_list . (identifier) @idiom.subject .)) @idiom
  (#match? @_name "^unmodifiable") (#set! tag "idiom.read-only-view"))
((annotation name: (_) @_name arguments: (_) @_warnings) @idiom
  (#eq? @_name "SuppressWarnings") (#match? @_warnings "unchecked") (#set! tag "idiom.unchecked"))
((method_declaration name: (_) @idiom @_name) (#eq? @_name "hashCode") (#set! tag "idiom.hash-code"))
((constructor_declaration (modifiers "private") name: (_) @idiom parameters: (formal_parameters (_)))
  (#set! tag "idiom.private-constructor"))
; items.clone(), new ArrayList<>(items), List.copyOf(items)
((method_invocation object: [(identifier) (field_access)] @idiom.subject name: (_) @_name) @idiom
  (#eq? @_name "clone") (#set! tag "retry.copy"))
((object_creation_expression type: (generic_type) @_type arguments: (argument_list . [(identifier) (field_access)] @idiom.subject .)) @idiom
  (#match? @_type "^(ArrayList|\\w*Hash(Map|Set))<") (#not-match? @idiom.subject "([sS]ize|[lL]ength|[cC]ount|[cC]apacity|^n|^[A-Z_]+)$")
  (#set! tag "retry.copy"))
((method_invocation name: (_) @_name arguments: (argument_list . (identifier) @idiom.subject .)) @idiom
  (#eq? @_name "copyOf") (#set! tag "retry.copy"))
((method_invocation name: (_) @_name arguments: (argument_list . (decimal_integer_literal) @idiom.subject .)) @idiom
  (#eq? @_name "sleep") (#set! tag "threshold.delay"))
; Pattern.compile("a+$"), text.replaceAll("a+$", "")
((method_invocation name: (_) @_name arguments: (argument_list . (string_literal) @idiom.subject)) @idiom
  (#any-of? @_name "compile" "matches" "replaceAll" "replaceFirst") (#match? @idiom.subject "^.{14,70}$") (#set! tag "idiom.pattern"))
; flags & 0x7f
((binary_expression operator: "&" right: (hex_integer_literal)) @idiom @idiom.subject (#set! tag "idiom.bits"))
; (int) count
((cast_expression type: (integral_type) @idiom.other value: [(identifier) (method_invocation) (field_access)] @idiom.subject) @idiom
  (#set! tag "idiom.narrowing"))
; new LinkedHashMap<>()
((object_creation_expression type: (generic_type (type_identifier) @idiom.subject)) @idiom
  (#match? @idiom.subject "^LinkedHash(Map|Set)$") (#set! tag "data.ordered"))
