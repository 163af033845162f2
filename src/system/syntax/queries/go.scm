; func Load() {}
(function_declaration name: (_) @function.name body: (_) @function.body) @function
; func (s *Store[K]) Load() {}
(method_declaration
  receiver: (parameter_list
    (parameter_declaration
      type: [
        (type_identifier) @function.owner
        (generic_type type: (_) @function.owner)
        (pointer_type [(type_identifier) @function.owner (generic_type type: (_) @function.owner)])
      ]))
  name: (_) @function.name
  body: (_) @function.body) @function
; type Store struct {}
(type_spec name: (_) @type.name type: [(struct_type) (interface_type)]) @type

;;; End of outline.

;; Names and prose

(func_literal body: (_) @lambda.body) @lambda
(parameter_declaration name: (_) @parameter @parameter.name)
(variadic_parameter_declaration name: (_) @parameter @parameter.name)
; const ( Idle Phase = iota; Busy )
((const_spec name: (_) @variant.name type: (type_identifier) @variant.type) @variant
  (#not-match? @variant.type "^(u?int\\d*|float\\d+|string|byte|rune|bool)$") (#set! tag "bare"))
((const_declaration
  (const_spec type: (type_identifier) @variant.type value: (expression_list (iota)))
  (const_spec name: (_) @variant.name !value) @variant)
  (#set! tag "bare"))
(import_spec path: (_ (interpreted_string_literal_content) @import.module)) @import

(comment) @comment
[(interpreted_string_literal_content) (raw_string_literal_content)] @text
((nil) @literal (#set! tag "nothing"))
([(true) (false)] @literal (#set! tag "boolean"))
([(int_literal) (float_literal) (unary_expression operator: "-" operand: (int_literal))] @literal (#set! tag "number"))
([(interpreted_string_literal) (raw_string_literal) (rune_literal)] @literal (#set! tag "string"))

;; Control flow

(source_file) @block @block.statements
(block (statement_list)? @block.statements) @block
([(expression_case (statement_list) @block @block.statements)
  (type_case (statement_list) @block @block.statements)
  (communication_case (statement_list) @block @block.statements)
  (default_case (statement_list) @block @block.statements)])
; if err := save(); err != nil {} is Go's handler, not a guard.
((if_statement
  initializer: (_)? @catch.attempt
  condition: (binary_expression left: (identifier) @catch.name operator: "!=" right: (nil))
  consequence: (_) @catch.body) @catch @if
  (#match? @catch.name "^err|Err$") (#set! tag "value"))
(if_statement alternative: (if_statement) @if (#set! tag "chained"))
(if_statement initializer: (_)? @if.setup condition: (_) @if.condition consequence: (_) @if.then) @if
(if_statement alternative: (block) @else @else.body)
(expression_switch_statement value: (_) @switch.subject) @switch
(type_switch_statement value: (_) @switch.subject) @switch
(expression_case value: (_) @case.pattern) @case
(type_case type: (_) @case.pattern) @case
(default_case) @case

; for {}, for i := last; i >= 0; i-- {}, for _, x := range xs {}, for more() {}
((for_statement . body: (_) @loop.body) @loop (#set! tag "forever"))
((for_statement (for_clause update: (dec_statement))) @loop (#set! tag "countdown"))
((for_statement (for_clause condition: (_)? @loop.condition) body: (_) @loop.body) @loop (#set! tag "count"))
(for_statement (range_clause left: (_)? @loop.item right: (_) @loop.source) body: (_) @loop.body) @loop
((for_statement [(binary_expression) (unary_expression) (call_expression) (identifier)] @loop.condition body: (_) @loop.body) @loop
  (#set! tag "while"))

(return_statement (expression_list)? @return.value) @return
; return nil, errors.New("empty")
((return_statement (expression_list (call_expression function: (_) @_name) @raise.value .)) @raise
  (#any-of? @_name "errors.New" "fmt.Errorf") (#set! tag "error"))
((return_statement (expression_list (identifier) @raise.type @raise.value .)) @raise
  (#match? @raise.type "^[eE]rr[A-Z]") (#set! tag "error"))
((call_expression function: (identifier) @_name arguments: (argument_list (_) @raise.value)) @raise
  (#eq? @_name "panic") (#set! tag "panic"))
(break_statement (label_name)? @break.label) @break
(continue_statement (label_name)? @continue.label) @continue

;; Expressions

(binary_expression left: (_) @and.left operator: "&&" right: (_) @and.right) @and
(binary_expression left: (_) @or.left operator: "||" right: (_) @or.right) @or
(unary_expression operator: "!" operand: (_) @not.operand) @not
((binary_expression left: (_) @compare.left operator: "==" right: (_) @compare.right) @compare (#set! tag "equal"))
((binary_expression left: (_) @compare.left operator: "!=" right: (_) @compare.right) @compare (#set! tag "unequal"))
((binary_expression left: (_) @compare.left operator: ["<" "<=" ">" ">="] @compare.operator right: (_) @compare.right) @compare
  (#set! tag "order"))
(call_expression function: (identifier) @call.name arguments: (_) @call.arguments) @call
(call_expression
  function: (selector_expression operand: (_) @call.receiver field: (_) @call.name)
  arguments: (_) @call.arguments) @call
((short_var_declaration left: (expression_list . (_) @assign.target) right: (expression_list . (_) @assign.value)) @assign
  (#set! tag "declare"))
((var_spec name: (_) @assign.target value: (expression_list . (_) @assign.value)?) @assign (#set! tag "declare"))
((const_spec name: (_) @assign.target value: (expression_list . (_) @assign.value)) @assign (#set! tag "declare"))
(assignment_statement left: (expression_list . (_) @assign.target) operator: "=" right: (expression_list . (_) @assign.value)) @assign
((assignment_statement left: (_) @assign.target operator: ["+=" "-=" "|=" "&=" "*=" "/="] right: (_) @assign.value) @assign
  (#set! tag "update"))
([(inc_statement (_) @assign.target) (dec_statement (_) @assign.target)] @assign (#set! tag "update"))
(index_expression operand: (_) @index.container index: (_) @index.key) @index
; Store{size: 3}, struct { size int }
(keyed_element . (_) @entry.key (_) @entry.value) @entry
(field_declaration name: (_) @entry @entry.key)
(composite_literal type: [(slice_type) (array_type) (implicit_length_array_type) (map_type)]) @collection
; flags | Busy
[(binary_expression left: (identifier) @operand operator: ["|" "&"]) (binary_expression operator: ["|" "&"] right: (identifier) @operand)]

; make(map[string]struct{}), map[string]int{}
([(call_expression arguments: (argument_list . (map_type value: (struct_type)))) (composite_literal type: (map_type value: (struct_type)))] @container
  (#set! tag "set"))
([(call_expression arguments: (argument_list . (map_type))) (composite_literal type: (map_type))] @container
  (#set! tag "map"))

;;; Index.

; type Store interface { Load() Row }, type Rows []Row
(method_elem name: (_) @function.name @function.opening @stub.name) @function @function.body @stub
(type_spec name: (_) @type.name) @type
(type_spec type: [(slice_type) (map_type) (array_type)] @base)
(field_declaration !name type: (_) @base)
(interface_type (type_elem (_) @base))
((type_alias name: (_) @binding type: (_) @binding.type) (#set! tag "alias"))

[(block) (func_literal) (function_type) (if_statement) (for_statement) (expression_switch_statement)] @scope
[(type_switch_statement) (expression_case) (type_case) (communication_case) (default_case)] @scope
([(struct_type) (interface_type)] @scope (#set! tag "object"))
(function_declaration result: [(_simple_type) @returns (parameter_list . (_ type: (_) @returns))])
(method_declaration result: [(_simple_type) @returns (parameter_list . (_ type: (_) @returns))])
(method_elem result: [(_simple_type) @returns (parameter_list . (_ type: (_) @returns))])

((parameter_declaration name: (_) @binding type: (_) @binding.type) (#set! tag "parameter"))
((variadic_parameter_declaration name: (_) @binding type: (_) @binding.type) (#set! tag "rest"))
(field_declaration name: (_) @binding type: (_) @binding.type)
(field_declaration !name type: [(type_identifier) @binding @binding.type (qualified_type name: (_) @binding) @binding.type])
; a, err := load(), var a Row, for _, a := range rows
(short_var_declaration left: (expression_list . (identifier) @binding) right: (expression_list . (_) @binding.value))
(short_var_declaration left: (expression_list (identifier) @binding))
(var_spec name: (_) @binding type: (_)? @binding.type)
(var_spec . name: (_) @binding value: (expression_list . (_) @binding.value))
(range_clause left: (expression_list (_) . (identifier) @binding) right: (_) @binding.items)
(range_clause left: (expression_list . (identifier) @binding))
(type_switch_statement alias: (expression_list (identifier) @binding))
(assignment_statement left: (expression_list (selector_expression) @write))
[(inc_statement (selector_expression) @write) (dec_statement (selector_expression) @write)]

(import_spec name: (_)? @import.name path: (_ (interpreted_string_literal_content) @import.module)) @import

; load[Row](a, b) and load[Row](a) parse as an index and as a conversion.
(call_expression function: (index_expression operand: (_) @call.callee)) @call
(type_conversion_expression type: (generic_type type: (_) @call.callee)) @call
(call_expression function: (_) @call.callee) @call
; run(s.load), Command{Run: load}
[(argument_list [(identifier) (selector_expression)] @reference)
 (keyed_element value: (literal_element [(identifier) (selector_expression)] @reference))
 (literal_value (literal_element [(identifier) (selector_expression)] @reference))]
((call_expression function: (identifier) @_name arguments: (argument_list . (_) @typed.type)) @typed
  (#any-of? @_name "new" "make"))
(unary_expression operator: ["&" "*"] operand: (_) @wrapper.value) @wrapper
(parenthesized_expression (_) @wrapper.value) @wrapper
[(composite_literal type: (_) @typed.type) (type_assertion_expression type: (_) @typed.type)] @typed
(index_expression operand: (_) @element.container) @element
