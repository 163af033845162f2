(function_declaration name: (_) @function.name body: (_) @function.body) @function
(method_definition name: (_) @function.name body: (_) @function.body) @function
(variable_declarator name: (identifier) @function.name value: (arrow_function body: (_) @function.body)) @function
(public_field_definition name: (_) @function.name value: (arrow_function body: (_) @function.body)) @function
(class_declaration name: (_) @type.name body: (_) @type.body) @type
(interface_declaration name: (_) @type.name body: (_) @type.body) @type
(decorator) @decorator

;;; End of outline.

(comment) @comment
[(program) (statement_block)] @block @block.statements
(call_expression function: (identifier) @call.callee @call.name arguments: (_) @call.arguments) @call
