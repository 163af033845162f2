(function_definition name: (identifier) @function.name ":" @function.opening body: (block) @function.body) @function
(class_definition name: (identifier) @type.name ":" @type.opening body: (block) @type.body) @type
(decorator (_) @decorator.name) @decorator

;;; End of outline.

(comment) @comment
[(module) (block)] @block @block.statements
(call function: (identifier) @call.callee @call.name arguments: (_) @call.arguments) @call
(call function: (attribute object: (_) @call.receiver attribute: (_) @call.name) @call.callee arguments: (_) @call.arguments) @call
(comparison_operator . (_) @compare.left (_) @compare.right .) @compare
((attribute object: (identifier) @member.type attribute: (identifier) @member.name) @member (#match? @member.type "^_?[A-Z]\\w*[a-z]") (#match? @member.name "^[A-Z][A-Z0-9_]+$"))
