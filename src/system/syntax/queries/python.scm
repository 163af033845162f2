; def load(path): ...
(function_definition
  name: (identifier) @function.name ":" @function.opening body: (block) @function.body) @function
; class Store: ...
(class_definition name: (identifier) @type.name ":" @type.opening body: (block) @type.body) @type
; @cache
(decorator (_) @decorator.name) @decorator
; @overload def load(path: str): pass, def load(path): ...
((decorated_definition (decorator (_) @_name) definition: (function_definition name: (_) @stub.name) @stub)
  (#match? @_name "^(\\w+\\.)?overload$"))
(function_definition name: (_) @stub.name body: (block . (expression_statement (ellipsis)) .)) @stub
(function_definition name: (_) @stub.name body: (block . (expression_statement (string)) . (expression_statement (ellipsis)) .)) @stub

;;; End of outline.

;; Names and prose

(lambda body: (_) @lambda.body) @lambda
; def f(a, b=1, c: int, d: int = 1, *e, **f)
(parameters (identifier) @parameter @parameter.name)
(default_parameter name: (_) @parameter.name) @parameter
(typed_parameter . (_) @parameter.name type: (_) @parameter.type) @parameter
(typed_default_parameter name: (_) @parameter.name type: (_) @parameter.type) @parameter
(parameters [(list_splat_pattern) (dictionary_splat_pattern)] @parameter @parameter.name)
; class Phase(Enum): IDLE = 1
(class_definition
  name: (_) @variant.type
  superclasses: (_) @_bases
  body: (block (expression_statement (assignment left: (identifier) @variant.name) @variant))
  (#match? @_bases "Enum\\b")
  (#match? @variant.name "^[^_]"))
; Phase = Literal["idle", "busy"]
((assignment left: (identifier) @variant.type right: (subscript value: (_) @_form) @variant.name) @variant
  (#match? @_form "\\bLiteral$") (#set! tag "strings"))
; Phase.IDLE
((attribute object: (identifier) @member.type attribute: (_) @member.name) @member
  (#match? @member.type "^_?[A-Z]\\w*[a-z]") (#match? @member.name "^[A-Z][A-Z0-9_]+$"))
(case_pattern (dotted_name . (_) @member.type . (_) @member.name .) @member)
(union_pattern (dotted_name . (_) @member.type . (_) @member.name .) @member)
; Phase.IDLE.value, Mode.READ | Mode.WRITE
[(attribute object: (attribute object: (identifier)) @operand) (binary_operator (attribute) @operand)]
; import os.path, from .store import load as read
(import_statement name: [(dotted_name) @import.module (aliased_import name: (_) @import.module)]) @import
(import_from_statement module_name: (_) @import.module) @import
(import_statement name: [(dotted_name) @imported (aliased_import alias: (_) @imported)])
(import_from_statement name: [(dotted_name) @imported (aliased_import alias: (_) @imported)])

(comment) @comment
(module . (comment)* . (expression_statement (string) @docstring))
(function_definition body: (block . (expression_statement (string) @docstring)))
(class_definition body: (block . (expression_statement (string) @docstring)))
(string_content) @text
((none) @literal (#set! tag "nothing"))
([(true) (false)] @literal (#set! tag "boolean"))
([(integer) (float) (unary_operator argument: [(integer) (float)])] @literal (#set! tag "number"))
([(string) (concatenated_string)] @literal (#set! tag "string"))

;; Control flow

[(module) (block)] @block @block.statements
(if_statement condition: (_) @if.condition consequence: (_) @if.then) @if
((elif_clause condition: (_) @if.condition consequence: (_) @if.then) @if (#set! tag "chained"))
(if_statement alternative: (else_clause body: (_) @else.body) @else)
(match_statement subject: (_) @switch.subject) @switch
((case_clause . (case_pattern) @case.pattern) @case (#not-match? @case.pattern "^[a-z_]\\w*$"))
(case_clause) @case

; while True: ...
((while_statement condition: [(true) (integer)]) @loop (#set! tag "forever"))
((while_statement condition: (_) @loop.condition body: (_) @loop.body) @loop (#set! tag "while"))
; for i in range(n, 0, -1), reversed(range(n))
((for_statement right: (_) @_source) @loop
  (#match? @_source "^reversed\\(range\\(|^range\\([^$]*,\\s*-1,?\\s*\\)$") (#set! tag "countdown"))
; for x in reversed(xs), xs[::-1]
((for_statement right: (call function: (identifier) @_name arguments: (argument_list . (_) @loop.source))) @loop
  (#eq? @_name "reversed") (#set! tag "reverse"))
((for_statement right: (subscript value: (_) @loop.source subscript: (slice) @_slice)) @loop
  (#eq? @_slice "::-1") (#set! tag "reverse"))
((for_statement right: (call function: (identifier) @_name)) @loop (#eq? @_name "range") (#set! tag "count"))
((for_statement "async") @loop (#set! tag "async"))
(for_statement left: (_) @loop.item right: (_) @loop.source body: (_) @loop.body) @loop

(try_statement body: (_) @try.body) @try
; except KeyError as error: ...
(except_clause value: (as_pattern . (_) @catch.type alias: (_) @catch.name)) @catch
(except_clause value: (_) @catch.type) @catch
(except_clause (block) @catch.body) @catch
(finally_clause (block) @finally.body) @finally

(return_statement) @return
(return_statement (_) @return.value) @return
; raise ValueError("no"), raise Stop, raise error
(raise_statement . (call function: (_) @raise.type)) @raise
((raise_statement . (identifier) @raise.type) @raise (#match? @raise.type "^_?[A-Z]"))
(raise_statement . (_) @raise.value) @raise
((raise_statement) @raise (#set! tag "raise"))
((break_statement) @break (#set! tag "loop"))
(continue_statement) @continue
[(pass_statement) (expression_statement (ellipsis))] @noop
(assert_statement . (_) @assert.condition) @assert
; [x for x in xs if x.ready]
(if_clause (_) @filter.condition) @filter
(yield (_) @yield.value) @yield
(await (_) @await.value) @await

;; Expressions

(boolean_operator left: (_) @and.left operator: "and" right: (_) @and.right) @and
(boolean_operator left: (_) @or.left operator: "or" right: (_) @or.right) @or
((not_operator argument: (_) @not.operand) @not (#set! tag "coercing"))
(conditional_expression) @ternary
(conditional_expression . (_) @ternary.then . (_) @ternary.condition . (_) @ternary.otherwise .) @ternary
; a or b, a if ready else b, [a for x in xs if b]
(boolean_operator right: (_) @skippable)
(conditional_expression . (_) @skippable)
(conditional_expression (_) @skippable .)
([(list_comprehension body: (_) @skippable) (set_comprehension body: (_) @skippable) (generator_expression body: (_) @skippable)])
(dictionary_comprehension body: (pair key: (_) @skippable))
(dictionary_comprehension body: (pair value: (_) @skippable))
(if_clause (_) @skippable .)
(comparison_operator . (_) @compare.left . (_) @compare.right .) @compare
((comparison_operator ["==" "is"]) @compare (#set! tag "equal"))
((comparison_operator ["!=" "is not"]) @compare (#set! tag "unequal"))
((comparison_operator "in") @compare (#set! tag "in"))
((comparison_operator "not in") @compare (#set! tag "not-in"))
((comparison_operator ["<" "<=" ">" ">="] @compare.operator) @compare (#set! tag "order"))
; isinstance(event, Click)
((call function: (identifier) @_name arguments: (argument_list . (_) @typetest.subject . (_) @typetest.type)) @typetest
  (#eq? @_name "isinstance"))
(call function: (identifier) @call.name arguments: (_) @call.arguments) @call
(call
  function: (attribute object: (_) @call.receiver attribute: (_) @call.name)
  arguments: (_) @call.arguments) @call
(assignment left: (_) @assign.target right: (_) @assign.value) @assign
((augmented_assignment left: (_) @assign.target right: (_) @assign.value) @assign (#set! tag "update"))
; del cache[key]
((delete_statement (subscript) @assign.target) @assign (#set! tag "delete"))
(subscript value: (_) @index.container . subscript: (_) @index.key .) @index
; load(size=3)
(keyword_argument name: (_) @entry.key value: (_) @entry.value) @entry
[(list) (set) (tuple) (dictionary)] @collection

(assignment right: [(dictionary) (dictionary_comprehension)] @container (#set! tag "map"))
(assignment right: [(set) (set_comprehension)] @container (#set! tag "set"))
(assignment right: (list) @container (#set! tag "list"))
(assignment right: (call function: (_) @_type) @container (#match? @_type "\\bWeak\\w+$") (#set! tag "weak"))
(assignment right: (call function: (_) @_type) @container (#match? @_type "^(frozen)?set$") (#set! tag "set"))
(assignment right: (call function: (_) @_type) @container (#match? @_type "\\bdefaultdict$") (#set! tag "default"))
(assignment right: (call function: (_) @_type) @container (#match? @_type "(^dict|\\bOrderedDict)$") (#set! tag "map"))
(assignment right: (call function: (_) @_type) @container (#match? @_type "(\\bdeque|\\b([A-Z][a-z]+)?Queue)$") (#set! tag "queue"))

;;; Index.

[(lambda) (list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope
(class_definition superclasses: (argument_list [(identifier) (attribute) (subscript)] @base))
(function_definition return_type: (_) @returns)
(return_statement (_) @result)

; def f(a, b=1, c: int, d: int = 1, *e)
([(parameters (identifier) @binding)
  (lambda_parameters (identifier) @binding)
  (default_parameter name: (_) @binding)
  (typed_parameter . (identifier) @binding type: (_) @binding.type)
  (typed_default_parameter name: (_) @binding type: (_) @binding.type)
  (list_splat_pattern (identifier) @binding)
  (dictionary_splat_pattern (identifier) @binding)]
  (#set! tag "parameter"))
; a: int = 1, (a := b), a, b = c, with f() as a, for a in b, for _, a in b.items()
(assignment left: (identifier) @binding type: (_)? @binding.type right: (_)? @binding.value)
(named_expression name: (_) @binding value: (_) @binding.value)
[(pattern_list (identifier) @binding) (tuple_pattern (identifier) @binding)]
(except_clause value: (as_pattern . (_) @binding.type alias: (_ (identifier) @binding)) (block) @binding.body)
(as_pattern_target (identifier) @binding)
((with_item value: (as_pattern . (_) @binding.value alias: (_ (identifier) @binding))) (#set! tag "entered"))
(for_statement left: (identifier) @binding right: (_) @binding.items body: (_) @binding.body)
(for_in_clause left: (identifier) @binding right: (_) @binding.items)
((for_statement
  left: (pattern_list . (_) . (identifier) @binding .)
  right: (call function: (attribute object: (_) @binding.items attribute: (_) @_name)))
  (#eq? @_name "items"))
; self.a = 1
(assignment left: (attribute) @write type: (_)? @write.type right: (_)? @write.value)
(augmented_assignment left: (attribute) @write)

; import a.b, import a as b, from a import b, from a import b as c, from a import *
(import_statement name: (dotted_name) @import @import.module)
(import_statement name: (aliased_import name: (_) @import.module alias: (_) @import.name) @import)
(import_from_statement module_name: (_) @import.module name: (dotted_name) @import @import.member)
(import_from_statement
  module_name: (_) @import.module
  name: (aliased_import name: (_) @import.member alias: (_) @import.name) @import)
((import_from_statement module_name: (_) @import.module (wildcard_import) @import) (#set! tag "all"))

(call function: (_) @call.callee) @call
; run(load), run(step=load), [load], {'load': load}, @load
[(argument_list [(identifier) (attribute)] @reference)
 (keyword_argument value: [(identifier) (attribute)] @reference)
 (list [(identifier) (attribute)] @reference)
 (pair value: [(identifier) (attribute)] @reference)
 (decorator [(identifier) (attribute)] @reference)]
(conditional_expression . (_) @wrapper.value (_) @wrapper.other .) @wrapper
[(await (_) @wrapper.value) (parenthesized_expression (_) @wrapper.value)] @wrapper
(boolean_operator left: (_) @wrapper.value operator: "or" right: (_) @wrapper.other) @wrapper
(subscript value: (_) @element.container subscript: [(identifier) (attribute) (integer) (string) (unary_operator)]) @element
