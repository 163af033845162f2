; function load() {}, class Store { load() {} }
(function_declaration name: (_) @function.name body: (_) @function.body) @function
(generator_function_declaration name: (_) @function.name body: (_) @function.body) @function
(method_definition name: (_) @function.name body: (_) @function.body) @function
; const load = () => {}, class Store { load = () => {} }, { load: () => {} }, exports.load = function () {}
(variable_declarator
  name: (identifier) @function.name
  value: [(arrow_function body: (_) @function.body) (function_expression body: (_) @function.body)]) @function
(public_field_definition
  name: (_) @function.name
  value: [(arrow_function body: (_) @function.body) (function_expression body: (_) @function.body)]) @function
(pair
  key: (property_identifier) @function.name
  value: [(arrow_function body: (statement_block) @function.body) (function_expression body: (_) @function.body)]) @function
(assignment_expression
  left: (member_expression property: (_) @function.name)
  right: [(arrow_function body: (_) @function.body) (function_expression body: (_) @function.body)]) @function
; return function next() {}, use(function log() {})
(return_statement (function_expression name: (_) @function.name body: (_) @function.body) @function)
(arguments (function_expression name: (_) @function.name body: (_) @function.body) @function)
; const Row = memo(() => {})
((variable_declarator
  name: (identifier) @function.name
  value: (call_expression function: (_) @_wrapper arguments: (arguments . (arrow_function body: (_) @function.body)))) @function
  (#match? @_wrapper "^(React\\.)?(memo|forwardRef|useCallback)$"))
(class_declaration name: (_) @type.name body: (_) @type.body) @type
(abstract_class_declaration name: (_) @type.name body: (_) @type.body) @type
(variable_declarator name: (identifier) @type.name value: (class body: (_) @type.body)) @type
(interface_declaration name: (_) @type.name body: (_) @type.body) @type
(enum_declaration name: (_) @type.name body: (_) @type.body) @type
(internal_module name: (identifier) @type.name body: (_) @type.body) @type
(decorator (_) @decorator.name) @decorator
; function load(path: string): Row;
(function_signature name: (_) @stub.name) @stub
(class_body (method_signature name: (_) @stub.name) @stub)

;;; End of outline.

;; Names and prose

; { load() {} }, exports.load = () => {}
([(object [(method_definition) (pair value: [(arrow_function) (function_expression)])] @function)
  (assignment_expression left: (member_expression) right: [(arrow_function) (function_expression)]) @function]
  (#set! tag "member"))
(arrow_function body: (_) @lambda.body) @lambda
(function_expression body: (_) @lambda.body) @lambda
(generator_function body: (_) @lambda.body) @lambda
(required_parameter pattern: (_) @parameter.name type: (type_annotation (_) @parameter.type)?) @parameter
(optional_parameter pattern: (_) @parameter.name type: (type_annotation (_) @parameter.type)?) @parameter
(arrow_function parameter: (_) @parameter @parameter.name @parameters)
[(function_declaration parameters: (_) @parameters)
 (generator_function_declaration parameters: (_) @parameters)
 (method_definition parameters: (_) @parameters)
 (function_expression parameters: (_) @parameters)
 (arrow_function parameters: (_) @parameters)]
; { a, b: c, d = 1, ...e }, [f, g = 1]
[(shorthand_property_identifier_pattern) @destructured
 (pair_pattern value: (identifier) @destructured)
 (array_pattern (identifier) @destructured)
 (rest_pattern (identifier) @destructured)
 (assignment_pattern left: (identifier) @destructured)]
; enum Phase { Idle, Busy = 1 }
(enum_declaration
  name: (_) @variant.type
  body: (enum_body [(property_identifier) @variant.name (enum_assignment name: (_) @variant.name)] @variant))
; type Phase = 'idle' | 'busy'
((type_alias_declaration name: (_) @variant.type value: (union_type (literal_type (string))) @variant.name) @variant
  (#set! tag "strings"))
; Phase.Idle
((member_expression object: (identifier) @member.type property: (_) @member.name) @member
  (#match? @member.type "^[A-Z]\\w*[a-z]") (#match? @member.name "^[A-Z]")
  (#not-any-of? @member.type "Math" "Number" "React" "Intl"))
; Phase.Idle.toString(), Mode.Read | Mode.Write
[(member_expression object: (member_expression object: (identifier)) @operand)
  (binary_expression left: (member_expression) @operand operator: ["|" "&"])
  (binary_expression operator: ["|" "&"] right: (member_expression) @operand)]
; import { load as read } from './store'
(import_statement source: (string (string_fragment) @import.module)) @import
(import_clause (identifier) @imported)
(namespace_import (identifier) @imported)
(import_specifier (identifier) @imported .)

(comment) @comment
[(string_fragment) (regex_pattern)] @text
([(null) (undefined)] @literal (#set! tag "nothing"))
([(true) (false)] @literal (#set! tag "boolean"))
([(number) (unary_expression operator: "-" argument: (number))] @literal (#set! tag "number"))
([(string) (template_string)] @literal (#set! tag "string"))

;; Control flow

[(program) (statement_block) (switch_case) (switch_default)] @block @block.statements
(else_clause (if_statement) @if (#set! tag "chained"))
(if_statement condition: (_) @if.condition consequence: (_) @if.then) @if
((else_clause (statement) @else.body) @else (#not-match? @else.body "^if\\b"))
(switch_statement value: (_) @switch.subject) @switch
(switch_case value: (_) @case.pattern) @case
(switch_default) @case

; while (true) {}, for (;;) {}
((while_statement condition: (parenthesized_expression (true))) @loop (#set! tag "forever"))
((for_statement condition: (empty_statement)) @loop (#set! tag "forever"))
((while_statement condition: (_) @loop.condition body: (_) @loop.body) @loop (#set! tag "while"))
((do_statement body: (_) @loop.body condition: (_) @loop.condition) @loop (#set! tag "while"))
; for (let i = last; i >= 0; i--) {}
((for_statement increment: (update_expression operator: "--")) @loop (#set! tag "countdown"))
((for_statement condition: (_) @loop.condition body: (_) @loop.body) @loop (#set! tag "count"))
((for_in_statement right: (call_expression function: (member_expression object: (_) @loop.source property: (_) @_name))) @loop
  (#any-of? @_name "reverse" "toReversed") (#set! tag "reverse"))
((for_in_statement "await") @loop (#set! tag "async"))
(for_in_statement left: (_) @loop.item right: (_) @loop.source body: (_) @loop.body) @loop

(try_statement body: (_) @try.body) @try
(catch_clause parameter: (_)? @catch.name body: (_) @catch.body) @catch
(finally_clause body: (_) @finally.body) @finally

(return_statement) @return
(return_statement (_) @return.value) @return
(throw_statement [(new_expression constructor: (_) @raise.type) (call_expression function: (identifier) @raise.type)]) @raise
((throw_statement (_) @raise.value) @raise (#set! tag "throw"))
(break_statement label: (_)? @break.label) @break
(continue_statement label: (_)? @continue.label) @continue
; items.filter((item) => item.ready)
((call_expression
  function: (member_expression property: (_) @_name)
  arguments: (arguments (arrow_function body: [(binary_expression) (unary_expression) (call_expression)] @filter.condition) @filter))
  (#eq? @_name "filter"))
(yield_expression (_) @yield.value) @yield
(await_expression (_) @await.value) @await

;; Expressions

(binary_expression left: (_) @and.left operator: "&&" right: (_) @and.right) @and
(binary_expression left: (_) @or.left operator: "||" right: (_) @or.right) @or
((unary_expression operator: "!" argument: (_) @not.operand) @not (#set! tag "coercing"))
(ternary_expression condition: (_) @ternary.condition consequence: (_) @ternary.then alternative: (_) @ternary.otherwise) @ternary
; a ?? b, ready ? a : b
(binary_expression operator: ["&&" "||" "??"] right: (_) @skippable)
(ternary_expression consequence: (_) @skippable)
(ternary_expression alternative: (_) @skippable)
((binary_expression left: (_) @compare.left operator: ["===" "=="] right: (_) @compare.right) @compare (#set! tag "equal"))
((binary_expression left: (_) @compare.left operator: ["!==" "!="] right: (_) @compare.right) @compare (#set! tag "unequal"))
((binary_expression left: (_) @compare.left operator: "in" right: (_) @compare.right) @compare (#set! tag "in"))
((binary_expression left: (_) @compare.left operator: ["<" "<=" ">" ">="] @compare.operator right: (_) @compare.right) @compare
  (#set! tag "order"))
; event instanceof Click, typeof value === 'string'
(binary_expression left: (_) @typetest.subject operator: "instanceof" right: (_) @typetest.type) @typetest
(binary_expression
  left: (unary_expression operator: "typeof" argument: (_) @typetest.subject)
  operator: ["===" "=="]
  right: (string (string_fragment) @typetest.type)) @typetest
((binary_expression
  left: (unary_expression operator: "typeof" argument: (_) @typetest.subject)
  operator: ["!==" "!="]
  right: (string (string_fragment) @typetest.type)) @typetest
  (#set! tag "negated"))
(call_expression function: (identifier) @call.name arguments: (arguments) @call.arguments) @call
(call_expression
  function: (member_expression object: (_) @call.receiver property: (_) @call.name)
  arguments: (arguments) @call.arguments) @call
((new_expression constructor: (identifier) @call.name arguments: (_) @call.arguments) @call
  (#set! tag "new"))
((variable_declarator name: (_) @assign.target value: (_)? @assign.value) @assign (#set! tag "declare"))
((public_field_definition name: (_) @assign.target value: (_) @assign.value) @assign (#set! tag "declare"))
(assignment_expression left: (_) @assign.target right: (_) @assign.value) @assign
((augmented_assignment_expression left: (_) @assign.target right: (_) @assign.value) @assign (#set! tag "update"))
((update_expression argument: (_) @assign.target) @assign (#set! tag "update"))
((unary_expression operator: "delete" argument: (subscript_expression) @assign.target) @assign (#set! tag "delete"))
(subscript_expression object: (_) @index.container index: (_) @index.key) @index
; { size: 3 }
(pair key: (_) @entry.key value: (_) @entry.value) @entry
; [a, b], { [Phase.Idle]: next }
[(array) (object (pair key: (computed_property_name)))] @collection

((new_expression constructor: (identifier) @_type) @container (#match? @_type "^Weak(Map|Set)$") (#set! tag "weak"))
((new_expression constructor: (identifier) @_type) @container (#eq? @_type "Set") (#set! tag "set"))
((new_expression constructor: (identifier) @_type) @container (#eq? @_type "Map") (#set! tag "map"))
((object) @container (#eq? @container "{}") (#set! tag "map"))
((array) @container (#eq? @container "[]") (#set! tag "list"))

;;; Index.

; interface Store { load(): Row }, abstract load(): Row
(interface_body (method_signature name: (_) @function.name @function.opening @stub.name) @function @function.body @stub)
(object_type (method_signature name: (_) @function.name @function.opening @stub.name) @function @function.body @stub)
(abstract_method_signature name: (_) @function.name @function.opening @stub.name) @function @function.body @stub
((internal_module) @type (#set! tag "module"))
; describe('a store', () => { it('loads', () => {}) })
((call_expression function: (_) @_name arguments: (arguments . [(string) (template_string)] @test.name [(arrow_function) (function_expression)])) @test
  (#match? @_name "^(Deno\\.)?(it|test)\\b"))

((object [(method_definition) (pair value: [(arrow_function) (function_expression)])]) @scope (#set! tag "object"))
; const api = { load, save }, return { load, save }
([(variable_declarator value: (object (shorthand_property_identifier) @binding @binding.value) @scope)
  (export_statement value: (object (shorthand_property_identifier) @binding @binding.value) @scope)
  (return_statement (object (shorthand_property_identifier) @binding @binding.value) @scope)]
  (#set! tag "object"))
([(object_type) @scope (class (class_body) @scope)] (#set! tag "object"))
((arrow_function) @scope (#set! tag "arrow"))
([(function_expression) (function_type) (call_signature) (function_signature)] @scope (#set! tag "function"))
((class_body (method_signature) @scope) (#set! tag "function"))
[(statement_block) (for_statement) (for_in_statement) (catch_clause) (construct_signature)] @scope
[(extends_clause value: (_) @base) (implements_clause (_) @base) (extends_type_clause type: (_) @base)]
(function_declaration return_type: (_) @returns)
(method_definition return_type: (_) @returns)
(method_signature return_type: (_) @returns)
(abstract_method_signature return_type: (_) @returns)
[(arrow_function return_type: (_) @returns) (function_expression return_type: (_) @returns)]
(return_statement (_) @result)
(arrow_function body: [(new_expression) (call_expression) (parenthesized_expression)] @result)

; constructor(private store: Store)
((required_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @binding) (#set! tag "member"))
([(required_parameter pattern: (identifier) @binding type: (type_annotation (_) @binding.type)?)
  (optional_parameter pattern: (identifier) @binding type: (type_annotation (_) @binding.type)?)
  (arrow_function parameter: (_) @binding)]
  (#set! tag "parameter"))
(variable_declarator name: (identifier) @binding type: (type_annotation (_) @binding.type)? value: (_)? @binding.value)
(public_field_definition name: (_) @binding type: (type_annotation (_) @binding.type)? value: (_)? @binding.value)
(property_signature name: (_) @binding type: (type_annotation (_) @binding.type))
(for_in_statement left: (identifier) @binding operator: "of" right: (_) @binding.items)
[(for_in_statement left: (identifier) @binding) (catch_clause parameter: (identifier) @binding)]
; const { a, b: c } = d, function f({ a }: Options)
(variable_declarator
  name: (object_pattern [
    (shorthand_property_identifier_pattern) @binding @binding.member
    (pair_pattern key: (property_identifier) @binding.member value: (identifier) @binding)
  ])
  value: (_) @binding.value)
(required_parameter
  pattern: (object_pattern (shorthand_property_identifier_pattern) @binding @binding.member)
  type: (type_annotation (_) @binding.type))
[(pair_pattern value: (identifier) @binding) (array_pattern (identifier) @binding) (rest_pattern (identifier) @binding)]
[(shorthand_property_identifier_pattern) @binding (assignment_pattern left: (identifier) @binding)]
((type_alias_declaration name: (_) @binding value: (_) @binding.type) (#set! tag "alias"))
(assignment_expression left: (member_expression) @write right: (_) @write.value)
(augmented_assignment_expression left: (member_expression) @write right: (_) @write.value)
; export default store, export default class Store {}, module.exports = store, export { a as b }
((export_statement "default" @binding [value: (_) @binding.value declaration: (_ name: (_) @binding.value)]) (#set! tag "default"))
((assignment_expression left: (_) @_left "=" @binding right: (_) @binding.value) (#eq? @_left "module.exports") (#set! tag "default"))
((export_statement (export_clause (export_specifier name: (_) @binding.value alias: (_) @binding)) !source) (#set! tag "export"))

; import a, { b as c }, * as d from 'e'
((import_statement (import_clause (identifier) @import @import.name) source: (_ (_) @import.module)) (#set! tag "default"))
(import_statement (import_clause (namespace_import (_) @import @import.name)) source: (_ (_) @import.module))
(import_statement
  (import_clause (named_imports (import_specifier name: (_) @import.member alias: (_)? @import.name) @import))
  source: (_ (_) @import.module))
; export { a as b } from 'c', export * as a from 'b', export * from 'a'
(export_statement
  (export_clause (export_specifier name: (_) @import.member alias: (_)? @import.name) @import)
  source: (_ (_) @import.module))
(export_statement (namespace_export (_) @import @import.name) source: (_ (_) @import.module))
((export_statement "*" @import source: (_ (_) @import.module)) (#set! tag "all"))
; require('a'), import('a')
((call_expression function: [(identifier) (import)] @_name arguments: (arguments . (string (_) @module.path) .)) @module
  (#any-of? @_name "require" "import"))

(call_expression function: (_) @call.callee) @call
(new_expression constructor: (_) @call.callee) @call
; run(load), [load], { step: load }, { load }
[(arguments [(identifier) (member_expression)] @reference)
 (array [(identifier) (member_expression)] @reference)
 (pair value: [(identifier) (member_expression)] @reference)
 (shorthand_property_identifier) @reference]
[(await_expression (_) @wrapper.value) (non_null_expression (_) @wrapper.value) (satisfies_expression . (_) @wrapper.value)] @wrapper
(as_expression (_) @wrapper.value "const") @wrapper
(member_expression object: (parenthesized_expression (_) @wrapper.value) @wrapper)
(arrow_function body: (parenthesized_expression (_) @wrapper.value) @wrapper)
(binary_expression left: (_) @wrapper.value operator: ["||" "??"] right: (_) @wrapper.other) @wrapper
(ternary_expression consequence: (_) @wrapper.value alternative: (_) @wrapper.other) @wrapper
(as_expression (_) (_) @typed.type) @typed
(subscript_expression object: (_) @element.container) @element

;;; JSX.

; <Row onPick={pick} />
([(jsx_opening_element name: (_) @call.callee) (jsx_self_closing_element name: (_) @call.callee)] @call
  (#match? @call.callee "^[A-Z]|\\."))
(jsx_expression [(identifier) (member_expression)] @reference)
