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
(assert_statement . (_) @assert.condition) @assert
; [x for x in xs if x.ready]
(if_clause (_) @filter.condition) @filter
(yield (_) @yield.value) @yield
(await (_) @await.value) @await

;; Expressions

(boolean_operator left: (_) @and.left operator: "and" right: (_) @and.right) @and
(boolean_operator left: (_) @or.left operator: "or" right: (_) @or.right) @or
((not_operator argument: (_) @not.operand) @not (#set! tag "coercing"))
(comparison_operator . (_) @compare.left . (_) @compare.right .) @compare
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

(assignment right: [(dictionary) (dictionary_comprehension)] @container (#set! tag "map"))
(assignment right: [(set) (set_comprehension)] @container (#set! tag "set"))
(assignment right: (list) @container (#set! tag "list"))
(assignment right: (call function: (_) @_type) @container (#match? @_type "\\bWeak\\w+$") (#set! tag "weak"))
(assignment right: (call function: (_) @_type) @container (#match? @_type "^(frozen)?set$") (#set! tag "set"))
(assignment right: (call function: (_) @_type) @container (#match? @_type "\\bdefaultdict$") (#set! tag "default"))
(assignment right: (call function: (_) @_type) @container (#match? @_type "(^dict|\\bOrderedDict)$") (#set! tag "map"))
(assignment right: (call function: (_) @_type) @container (#match? @_type "(\\bdeque|\\b([A-Z][a-z]+)?Queue)$") (#set! tag "queue"))

;; Idioms. The tag names the question's topic.

; if TYPE_CHECKING: from .store import Store
((if_statement condition: (_) @_flag consequence: (block . (import_from_statement name: (_) @idiom.subject))) @idiom
  (#match? @_flag "\\bTYPE_CHECKING$") (#set! tag "idiom.type-checking"))
; MISSING = object()
((assignment left: (_) @idiom.subject right: (call) @_value) @idiom
  (#eq? @_value "object()") (#set! tag "idiom.sentinel"))
; self.tools = tools or Toolkit()
((assignment
  right: (boolean_operator left: (identifier) @idiom.subject operator: "or" right: [(call) (list) (dictionary)] @idiom.other)) @idiom
  (#match? @idiom.other "^([A-Z]\\w*\\(\\)|\\[\\]|\\{\\})$") (#set! tag "idiom.fresh-default"))
; timeout = timeout or self.timeout
((assignment
  right: (boolean_operator left: (identifier) @idiom.subject operator: "or" right: [(attribute) (integer) (float)] @idiom.other)) @idiom
  (#set! tag "idiom.falsy-default"))
; def add(item, into=[])
((default_parameter name: (_) @idiom.subject value: [(list) (dictionary)] @idiom.other) @idiom
  (#set! tag "idiom.mutable-default"))
; {**defaults, **options}
((dictionary (dictionary_splat (_) @idiom.other) . (dictionary_splat (_) @idiom.subject)) @idiom
  (#set! tag "idiom.merge"))
((decorator (_) @_name) @idiom
  (#match? @_name "^(functools\\.)?(lru_cache|cache|cached_property)\\b") (#set! tag "idiom.memoize"))
((decorator (_) @_name) @idiom (#match? @_name "contextmanager$") (#set! tag "idiom.context-manager"))
((decorator (_) @_name) @idiom (#match? @_name "abstractmethod$") (#set! tag "idiom.abstract"))
((decorator (_) @_name) @idiom (#match? @_name "dataclass\\(.*frozen=True") (#set! tag "idiom.frozen"))
((decorator [(identifier) @idiom.subject (attribute) @idiom.subject (call function: (_) @idiom.subject)]) @idiom
  (#not-match? @idiom.subject "(property|method|setter|deleter|overload|override|final|wraps|deprecated|dataclass)$")
  (#not-match? @idiom "^@[\\w.]+\\(\\s*[\"']")
  (#set! tag "idiom.decorator"))
; @classmethod def parse(cls, text): return cls(text)
((return_statement (call function: (identifier) @_name)) @idiom (#eq? @_name "cls") (#set! tag "idiom.class-factory"))
((return_statement (identifier) @_value) @idiom (#eq? @_value "NotImplemented") (#set! tag "idiom.not-implemented"))
((raise_statement cause: (none)) @idiom (#set! tag "idiom.from-none"))
; for ...: ... else: ...
((for_statement right: (_) @idiom.subject alternative: (else_clause) @idiom) (#set! tag "loop.else"))
; getattr(stream, "fileno", None), hasattr(os, "fork")
((call
  function: (identifier) @_name
  arguments: (argument_list . (_) @idiom.subject . (string (string_content) @idiom.other) . (_))) @idiom
  (#eq? @_name "getattr") (#set! tag "idiom.probe"))
((call function: (identifier) @_name arguments: (argument_list . (_) @idiom.subject . (string (string_content) @idiom.other))) @idiom
  (#eq? @_name "hasattr") (#set! tag "idiom.probe"))
((global_statement . (_) @idiom.subject) @idiom (#set! tag "idiom.global"))
((assignment left: (identifier) @_name) @idiom (#eq? @_name "__slots__") (#set! tag "idiom.slots"))
; type(value) is list
((comparison_operator . (call function: (identifier) @_name arguments: (argument_list (_) @idiom.subject)) . (identifier) @idiom.other) @idiom
  (#eq? @_name "type") (#not-eq? @idiom.subject "None") (#set! tag "idiom.exact-type"))
((call function: (attribute) @idiom.subject) @idiom
  (#match? @idiom.subject "^time\\.(monotonic|perf_counter)$") (#set! tag "idiom.monotonic"))
((call function: (attribute) @_name arguments: (argument_list . (_) @idiom.subject)) @idiom
  (#match? @_name "^weakref\\.(ref|proxy)$") (#set! tag "idiom.weak-reference"))

; with self._lock: ...
((with_statement (with_clause . (with_item value: [(identifier) (attribute)] @idiom.subject))) @idiom
  (#match? @idiom.subject "([lL]ock|LOCK|mutex|cond|condition)$") (#set! tag "concurrency.lock"))
((expression_statement (call function: (attribute object: (_) @idiom.subject attribute: (_) @_name))) @idiom
  (#eq? @_name "acquire") (#match? @idiom.subject "([lL]ock|LOCK|mutex|cond|condition)$") (#set! tag "concurrency.lock"))
((with_statement (with_clause . (with_item value: (call function: (_) @_name arguments: (argument_list . (_) @idiom.subject))))) @idiom
  (#match? @_name "\\bsuppress$") (#set! tag "error.suppress"))
; with self.batch(): ... binds no name, so it is there for an effect
((with_statement
  (with_clause . (with_item value: (call function: (_) @idiom.subject)))) @idiom
  (#not-match? @idiom.subject "open$|assert|raises|subTest|patch") (#set! tag "idiom.with"))

; deepcopy(messages), options.copy(), rows[:], for key in list(table)
((call function: (_) @_name arguments: (argument_list . [(identifier) (attribute)] @idiom.subject .)) @idiom
  (#match? @_name "^(copy\\.)?deepcopy$") (#set! tag "retry.deep-copy"))
((call function: (attribute object: [(identifier) (attribute)] @idiom.subject attribute: (_) @_name) arguments: (_) @_none) @idiom
  (#eq? @_name "copy") (#eq? @_none "()") (#set! tag "retry.copy"))
((assignment right: (subscript value: [(identifier) (attribute)] @idiom.subject subscript: (slice) @_slice) @idiom)
  (#eq? @_slice ":") (#set! tag "retry.copy"))
((for_statement right: (call function: (identifier) @_name arguments: (argument_list . (_) @idiom.subject .)) @idiom)
  (#any-of? @_name "list" "tuple") (#set! tag "retry.snapshot"))

((call function: (_) @_name arguments: (argument_list (keyword_argument) @_option)) @idiom
  (#eq? @_option "return_exceptions=True") (#match? @_name "\\bgather$") (#not-match? @idiom "gather\\([\\w.]+, return_")
  (#set! tag "concurrency.settle"))
((call function: (attribute) @idiom.subject) @idiom (#match? @idiom.subject "\\.gather$") (#not-match? @idiom "^self\\.|return_exceptions") (#set! tag "concurrency.all"))
((call function: (attribute attribute: (_) @_name) arguments: (argument_list . [(call function: (_) @idiom.subject) (identifier) @idiom.subject])) @idiom
  (#any-of? @_name "create_task" "ensure_future") (#set! tag "concurrency.spawn"))
((call function: (_) @_name arguments: (argument_list (keyword_argument name: (_) @_key value: [(identifier) (attribute)] @idiom.subject))) @idiom
  (#eq? @_key "target") (#match? @_name "(Thread|Process)$") (#set! tag "concurrency.spawn"))
((call function: (attribute attribute: (_) @_name) arguments: (argument_list . (_) @idiom.subject)) @idiom
  (#eq? @_name "shield") (#set! tag "concurrency.shield"))
((call function: (attribute) @_name arguments: (argument_list . [(call function: (_) @idiom.subject) (identifier) @idiom.subject])) @idiom
  (#eq? @_name "asyncio.wait_for") (#set! tag "concurrency.timeout"))
((call function: (attribute object: (_) @idiom.subject attribute: (_) @_name)) @idiom
  (#eq? @_name "cancel") (#not-match? @idiom.subject "^(self|super\\(\\))$") (#set! tag "concurrency.cancel"))
((call function: (attribute attribute: (_) @idiom.subject)) @idiom
  (#any-of? @idiom.subject "to_thread" "run_in_executor") (#set! tag "concurrency.offload"))
; time.sleep(0.1)
((call function: (_) @_name arguments: (argument_list . [(integer) (float)] @idiom.subject .)) @idiom
  (#match? @_name "\\bsleep$") (#not-eq? @idiom.subject "0") (#set! tag "threshold.delay"))

; re.match(r"\d+$", text)
((call function: (attribute object: (identifier) @_module) arguments: (argument_list . (string) @idiom.subject)) @idiom
  (#eq? @_module "re") (#match? @idiom.subject "^.{14,70}$") (#match? @idiom.subject "[*+?|\\[]") (#set! tag "idiom.pattern"))
; flags & 0x7f
((binary_operator operator: "&" right: (integer) @_mask) @idiom @idiom.subject (#match? @_mask "^0[xob]") (#set! tag "idiom.bits"))
; name.encode("ascii")
((call
  function: (attribute object: [(identifier) (attribute)] @idiom.subject attribute: (_) @_name)
  arguments: (argument_list . (string) @idiom.other .)) @idiom
  (#any-of? @_name "encode" "decode") (#match? @idiom.other "ascii|ASCII|[lL]atin|8859") (#set! tag "idiom.encoding"))
((call function: (attribute attribute: (_) @_name) arguments: (argument_list [(string) (keyword_argument)] @idiom.subject)) @idiom
  (#any-of? @_name "encode" "decode") (#match? @idiom.subject "^(errors=)?.(replace|ignore).$") (#set! tag "idiom.lossy"))
; def show(out=None): if out is None: out = sys.stdout
((if_statement
  condition: (comparison_operator . (identifier) @idiom.subject "is" (none))
  consequence: (block . (expression_statement (assignment left: (identifier) @_name right: [(attribute) (call)] @idiom.other)) .)
  !alternative) @idiom
  (#eq? @_name @idiom.subject) (#match? @idiom.other "^(sys\\.\\w+|[a-z_][\\w.]*\\(\\))$")
  (#not-match? @idiom.other "^(self|cls|set|dict|list)\\b") (#set! tag "idiom.late-default"))
; total / len(rows). A path is joined with the same sign.
((binary_operator operator: ["/" "//"] right: [(identifier) (attribute) (call)] @idiom.subject) @idiom
  (#not-match? @idiom "[pP]ath|PATH|name|dir|DIR|file|root|folder") (#not-match? @idiom.subject "[A-Z]{2}") (#set! tag "idiom.division"))
