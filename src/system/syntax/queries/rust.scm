; fn load() {}
(function_item name: (_) @function.name body: (_) @function.body) @function
(struct_item name: (_) @type.name body: (field_declaration_list)? @type.body) @type
(enum_item name: (_) @type.name body: (_) @type.body) @type
(trait_item name: (_) @type.name body: (_) @type.body) @type
(mod_item name: (_) @type.name body: (_) @type.body) @type
; impl<K> Display for &Store<K> {}
(impl_item
  type: [
    (type_identifier) @type.name
    (primitive_type) @type.name
    (scoped_type_identifier name: (_) @type.name)
    (generic_type type: (_) @type.name)
    (reference_type type: [(type_identifier) @type.name (generic_type type: (_) @type.name)])
  ]
  body: (_) @type.body) @type
; #[test]
(attribute_item (attribute) @decorator.name) @decorator

;;; End of outline.

;; Names and prose

(closure_expression body: (_) @lambda.body) @lambda
(parameter pattern: (_) @parameter.name) @parameter
; enum Phase { Idle, Busy(u8) }
(enum_item name: (_) @variant.type body: (enum_variant_list (enum_variant name: (_) @variant.name) @variant))
; Phase::Idle
([(scoped_identifier path: (identifier) @member.type name: (_) @member.name)
  (scoped_type_identifier path: (identifier) @member.type name: (_) @member.name)] @member
  (#match? @member.type "^[A-Z]\\w*[a-z]") (#match? @member.name "^[A-Z]\\w*[a-z]")
  (#not-any-of? @member.type "Ordering" "Cow"))
; Phase::Idle.name()
(field_expression value: (scoped_identifier) @operand)
; use crate::store::{load, save};
((use_declaration
  argument: [
    (scoped_identifier path: (_) @import.module name: (_) @imported)
    (scoped_use_list path: (_) @import.module)
    (use_wildcard (_) @import.module)
  ]) @import
  (#set! tag "static"))
(use_list (identifier) @imported)

[(line_comment) (block_comment)] @comment
(string_content) @text
((identifier) @literal (#eq? @literal "None") (#set! tag "nothing"))
((boolean_literal) @literal (#set! tag "boolean"))
([(integer_literal) (float_literal)] @literal (#set! tag "number"))
([(string_literal) (raw_string_literal) (char_literal)] @literal (#set! tag "string"))

;; Control flow

[(source_file) (declaration_list) (block)] @block @block.statements
; if let Err(error) = save() {}, match save() { Err(error) => {} }
((if_expression
  condition: (let_condition pattern: (tuple_struct_pattern type: (_) @_variant (identifier)? @catch.name) value: (_) @catch.attempt)
  consequence: (_) @catch.body) @catch @if
  (#eq? @_variant "Err") (#set! tag "value"))
((match_expression
  value: (_) @catch.attempt
  body: (match_block
    (match_arm pattern: (match_pattern (tuple_struct_pattern type: (_) (identifier)? @catch.name) !condition) @_pattern value: (_) @catch.body) @catch))
  (#match? @_pattern "^Err\\([a-z_]+\\)$") (#set! tag "value"))
(else_clause (if_expression) @if (#set! tag "chained"))
(if_expression condition: (_) @if.condition consequence: (_) @if.then) @if
(else_clause (block) @else.body) @else
((match_expression value: (_) @switch.subject) @switch (#set! tag "exhaustive"))
((match_arm pattern: (_) @case.pattern) @case (#not-match? @case.pattern "^[a-z_]\\w*$"))
(match_arm) @case

((loop_expression body: (_) @loop.body) @loop (#set! tag "forever"))
((while_expression condition: (_) @loop.condition body: (_) @loop.body) @loop (#set! tag "while"))
; for row in rows.iter().rev() {}, for i in (0..n).rev() {}
((for_expression
  value: (call_expression
    function: (field_expression value: (call_expression function: (field_expression value: (_) @loop.source)) field: (_) @_name))) @loop
  (#eq? @_name "rev") (#set! tag "reverse"))
((for_expression value: (call_expression function: (field_expression value: (parenthesized_expression) field: (_) @_name))) @loop
  (#eq? @_name "rev") (#set! tag "countdown"))
((for_expression value: (range_expression)) @loop (#set! tag "count"))
(for_expression pattern: (_) @loop.item value: (_) @loop.source body: (_) @loop.body) @loop

(return_expression (_)? @return.value) @return
; return Err(Error::Empty), bail!("empty"), panic!("empty")
((return_expression (call_expression function: (identifier) @_name) @raise.value) @raise (#eq? @_name "Err") (#set! tag "error"))
((macro_invocation macro: (_) @_name (token_tree) @raise.value) @raise (#match? @_name "\\bbail$") (#set! tag "error"))
((macro_invocation macro: (_) @_name (token_tree) @raise.value) @raise (#eq? @_name "panic") (#set! tag "panic"))
((break_expression (label)? @break.label) @break (#set! tag "loop"))
(continue_expression (label)? @continue.label) @continue
(unit_expression) @noop
((call_expression
  function: (field_expression field: (_) @_name)
  arguments: (arguments (closure_expression body: [(binary_expression) (unary_expression) (call_expression)] @filter.condition) @filter))
  (#any-of? @_name "filter" "retain"))
(try_expression) @propagation
(await_expression (_) @await.value) @await

;; Expressions

(binary_expression left: (_) @and.left operator: "&&" right: (_) @and.right) @and
(binary_expression left: (_) @or.left operator: "||" right: (_) @or.right) @or
(unary_expression "!" (_) @not.operand) @not
((binary_expression left: (_) @compare.left operator: "==" right: (_) @compare.right) @compare (#set! tag "equal"))
((binary_expression left: (_) @compare.left operator: "!=" right: (_) @compare.right) @compare (#set! tag "unequal"))
((binary_expression left: (_) @compare.left operator: ["<" "<=" ">" ">="] @compare.operator right: (_) @compare.right) @compare
  (#set! tag "order"))
; if let Phase::Idle = self.phase {}
((let_condition pattern: (_) @compare.left value: (_) @compare.right) @compare (#set! tag "pattern"))
((call_expression function: (identifier) @call.name arguments: (_) @call.arguments) @call
  (#not-any-of? @call.name "Ok" "Err" "Some"))
(call_expression
  function: [
    (field_expression value: (_) @call.receiver field: (_) @call.name)
    (scoped_identifier path: (_) @call.receiver name: (_) @call.name)
    (generic_function function: (field_expression value: (_) @call.receiver field: (_) @call.name))
  ]
  arguments: (_) @call.arguments) @call
; Logging is a call like any other, for a handler that does nothing else.
((macro_invocation
  macro: [(identifier) @call.name (scoped_identifier path: (_) @call.receiver name: (_) @call.name)] @_macro) @call
  (#match? @_macro "^(log::\\w+|e?println|warn|debug)$"))
((let_declaration pattern: (_) @assign.target value: (_)? @assign.value) @assign (#set! tag "declare"))
((const_item name: (_) @assign.target value: (_) @assign.value) @assign (#set! tag "declare"))
(assignment_expression left: (_) @assign.target right: (_) @assign.value) @assign
((compound_assignment_expr left: (_) @assign.target right: (_) @assign.value) @assign (#set! tag "update"))
(index_expression . (_) @index.container . (_) @index.key) @index
(array_expression) @collection

((call_expression function: (scoped_identifier path: (_) @_type)) @container (#match? @_type "(Hash|BTree)Set") (#set! tag "set"))
((call_expression function: (scoped_identifier path: (_) @_type)) @container (#match? @_type "(Hash|BTree)Map") (#set! tag "map"))
((call_expression function: (scoped_identifier path: (_) @_type)) @container (#match? @_type "VecDeque") (#set! tag "queue"))

;;; Index.

; trait Store { fn load(&self) -> Row; }
(function_signature_item name: (_) @function.name @function.opening @stub.name) @function @function.body @stub
((mod_item body: (_)) @type (#set! tag "module"))
((impl_item) @type (#set! tag "extension"))
[(impl_item trait: (_) @base) (trait_item bounds: (_ (type_identifier) @base))]

[(block) (closure_expression) (match_arm) (if_expression) (while_expression) (for_expression)] @scope
[(function_item return_type: (_) @returns) (function_signature_item return_type: (_) @returns)]

((parameter pattern: (identifier) @binding type: (_) @binding.type) (#set! tag "parameter"))
(closure_parameters (identifier) @binding)
(let_declaration pattern: (identifier) @binding type: (_)? @binding.type value: (_)? @binding.value)
(field_declaration name: (_) @binding type: (_) @binding.type)
[(const_item name: (_) @binding type: (_) @binding.type) (static_item name: (_) @binding type: (_) @binding.type)]
; for row in rows, if let Some(row) = found
(for_expression pattern: (identifier) @binding value: (_) @binding.items)
(let_condition pattern: (tuple_struct_pattern type: (_) @_variant . (identifier) @binding .) value: (_) @binding.items
  (#any-of? @_variant "Some" "Ok"))
(let_declaration pattern: (tuple_struct_pattern type: (_) @_variant . (identifier) @binding .) value: (_) @binding.items
  (#any-of? @_variant "Some" "Ok"))
[(mut_pattern (identifier) @binding) (reference_pattern (identifier) @binding) (field_pattern pattern: (identifier) @binding)]
[(tuple_pattern (identifier) @binding) (tuple_struct_pattern type: (_) (identifier) @binding) (ref_pattern (identifier) @binding)]
(shorthand_field_identifier) @binding
((type_item name: (_) @binding type: (_) @binding.type) (#set! tag "alias"))
[(assignment_expression left: (field_expression) @write) (compound_assignment_expr left: (field_expression) @write)]

(use_declaration argument: (_) @import.module) @import

(call_expression function: [(identifier) (field_expression) (scoped_identifier)] @call.callee) @call
(call_expression function: (generic_function function: (_) @call.callee)) @call
; assert!(store.load(a))
((token_tree (identifier) @call.callee . (token_tree . "(") @call) (#set! tag "in macro"))
(arguments [(identifier) (scoped_identifier)] @reference)
[(reference_expression value: (_) @wrapper.value) (await_expression (_) @wrapper.value) (parenthesized_expression (_) @wrapper.value)] @wrapper
(struct_expression name: (_) @typed.type) @typed
[(try_expression (_) @element.container) (index_expression . (_) @element.container)] @element
