//! What mutation knows of each language. A scope may be given too small, which only keeps a name
//! as it is, but never too large.

use crate::corpus::Language;

/// Space-separated node kinds or words. As a place, `kind` is any child of such a node,
/// `kind.field` the child in that field, and `kind.` a child in no field.
#[derive(Clone, Copy)]
pub struct List(pub &'static str);

impl List {
    pub fn has(self, word: &str) -> bool {
        self.0.split_ascii_whitespace().any(|entry| entry == word)
    }

    pub fn has_place(self, kind: &str, field: Option<&str>) -> bool {
        let mut rests = self.0.split_ascii_whitespace().filter_map(|it| it.strip_prefix(kind));
        rests.any(|rest| rest.is_empty() || rest.strip_prefix('.') == Some(field.unwrap_or("")))
    }
}

/// The part of its scope in which a variable is visible.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Whole,
    FromName,
    AfterDeclaration,
    Body,
    /// The element, and the clauses that follow.
    Comprehension,
    /// The body of the innermost function, whatever the scope.
    Function,
}

/// A construct that declares variables.
pub struct Binder {
    pub places: List,
    /// The kinds, innermost first, that may lie between the construct and its scope. The first
    /// node that is not among them, which may be the construct itself, is the scope.
    pub inside: List,
    pub reach: Reach,
    /// If there are any, it assigns rather than declares unless it has one of these tokens.
    pub tokens: List,
    pub is_parameter: bool,
}

const fn variable(places: &'static str, inside: &'static str, reach: Reach) -> Binder {
    Binder { places: List(places), inside: List(inside), reach, tokens: NONE, is_parameter: false }
}

const fn parameter(places: &'static str, inside: &'static str, reach: Reach) -> Binder {
    Binder { is_parameter: true, ..variable(places, inside, reach) }
}

pub struct Dialect {
    pub binders: &'static [Binder],
    /// Places between a declared name and its binder.
    pub patterns: List,
    /// Places where an identifier is not a variable.
    pub members: List,
    /// Places, and scopes, where a name may mean more than a variable and so must stay.
    pub kept: List,
    pub functions: List,
    /// Code inside these may mean a member where it seems to mean an outer variable.
    pub classes: List,
    /// Declarations at the top of a file that no other file sees.
    pub private: List,
    /// Words that run a string in the present scope.
    pub evaluators: List,
    /// Words that expose every variable by its name.
    pub reflectors: List,
    /// Whether a caller may give any parameter by its name.
    pub has_keyword_calls: bool,
    pub is_snake_case: bool,

    /// Functions that may change places with a neighbour.
    pub movable: List,
    /// Whether a function must be declared above those that call it.
    pub declares_before_use: bool,
    /// Statements that declare a variable.
    pub declarations: List,
    /// Whether the top of a file takes statements.
    pub is_script: bool,
    /// Statements that do nothing, and that compilers and linters do not take for unused.
    pub inert: &'static str,
    /// The same for the end of a file.
    pub inert_declaration: &'static str,
}

impl Dialect {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::Python => &PYTHON,
            Language::JavaScript | Language::TypeScript => &JAVASCRIPT,
            Language::Java => &JAVA,
            Language::Go => &GO,
            Language::C => &C,
            Language::Rust => &RUST,
        }
    }
}

const NONE: List = List("");

const PLAIN: Dialect = Dialect {
    binders: &[],
    patterns: NONE,
    members: NONE,
    kept: NONE,
    functions: NONE,
    classes: NONE,
    private: NONE,
    evaluators: NONE,
    reflectors: NONE,
    has_keyword_calls: false,
    is_snake_case: false,
    movable: NONE,
    declares_before_use: false,
    declarations: NONE,
    is_script: false,
    inert: "",
    inert_declaration: "",
};

const PYTHON: Dialect = Dialect {
    binders: &[
        parameter("parameters lambda_parameters", "parameters lambda_parameters", Reach::Body),
        variable(
            "assignment.left for_statement.left named_expression.name as_pattern_target",
            "",
            Reach::Function,
        ),
        variable("for_in_clause.left", "for_in_clause", Reach::Comprehension),
    ],
    patterns: List(
        "pattern_list tuple_pattern list_pattern list_splat_pattern dictionary_splat_pattern \
         typed_parameter. default_parameter.name typed_default_parameter.name",
    ),
    members: List("attribute.attribute keyword_argument.name"),
    kept: List(
        "dotted_name aliased_import global_statement keyword_pattern member_type \
         function_definition.name class_definition.name",
    ),
    functions: List("function_definition lambda"),
    classes: List("class_definition"),
    evaluators: List("eval exec evaluate"),
    reflectors: List("locals vars f_locals currentframe _getframe co_varnames"),
    has_keyword_calls: true,
    is_snake_case: true,
    movable: List("function_definition"),
    declarations: List("assignment"),
    is_script: true,
    inert: "_{name} = {number}",
    inert_declaration: "_{name} = {number}",
    ..PLAIN
};

const JAVASCRIPT: Dialect = Dialect {
    binders: &[
        parameter(
            "formal_parameters arrow_function.parameter",
            "formal_parameters",
            Reach::FromName,
        ),
        variable(
            "variable_declarator.name",
            "variable_declarator lexical_declaration variable_declaration",
            Reach::Whole,
        ),
        variable("catch_clause.parameter", "", Reach::FromName),
        Binder {
            tokens: List("const let var"),
            ..variable("for_in_statement.left", "", Reach::Body)
        },
    ],
    patterns: List(
        "array_pattern object_pattern rest_pattern pair_pattern.value assignment_pattern.left \
         object_assignment_pattern.left required_parameter.pattern optional_parameter.pattern",
    ),
    kept: List(
        "import_specifier export_specifier nested_type_identifier jsx_opening_element.name \
         jsx_closing_element.name jsx_self_closing_element.name jsx_namespace_name",
    ),
    functions: List(
        "function_declaration function_expression arrow_function method_definition \
         generator_function generator_function_declaration",
    ),
    private: List("lexical_declaration"),
    evaluators: List("eval"),
    reflectors: List("with"),
    movable: List("function_declaration generator_function_declaration"),
    declarations: List("lexical_declaration"),
    is_script: true,
    inert: "const {name} = {number};\nvoid {name};",
    inert_declaration: "const {name} = {number};\nvoid {name};",
    ..PLAIN
};

const JAVA: Dialect = Dialect {
    binders: &[
        parameter(
            "formal_parameters inferred_parameters lambda_expression.parameters",
            "formal_parameters inferred_parameters",
            Reach::FromName,
        ),
        variable(
            "local_variable_declaration.declarator catch_formal_parameter.name",
            "local_variable_declaration catch_formal_parameter",
            Reach::FromName,
        ),
        variable("enhanced_for_statement.name", "", Reach::Body),
        variable("resource.name", "resource resource_specification", Reach::Body),
    ],
    patterns: List("variable_declarator.name formal_parameter.name spread_parameter."),
    members: List(
        "field_access.field method_invocation.name method_declaration.name scoped_identifier",
    ),
    kept: List("method_reference switch_label element_value_pair.key record_declaration"),
    functions: List("method_declaration constructor_declaration lambda_expression"),
    classes: List("class_body enum_body interface_body"),
    movable: List("method_declaration"),
    declarations: List("local_variable_declaration"),
    inert: "int {name} = {number};\nassert {name} > 0;",
    inert_declaration: "interface {Name} {}",
    ..PLAIN
};

const GO: Dialect = Dialect {
    binders: &[
        parameter("parameter_list", "parameter_list", Reach::FromName),
        variable(
            "short_var_declaration.left var_spec.name",
            "short_var_declaration for_clause var_spec var_spec_list var_declaration",
            Reach::AfterDeclaration,
        ),
        Binder { tokens: List(":="), ..variable("range_clause.left", "range_clause", Reach::Body) },
    ],
    patterns: List(
        "expression_list parameter_declaration.name variadic_parameter_declaration.name",
    ),
    // The key in a literal is a field or a variable, and only its type tells which.
    kept: List("keyed_element.key"),
    functions: List("function_declaration method_declaration func_literal"),
    movable: List("function_declaration method_declaration"),
    declarations: List("short_var_declaration var_declaration"),
    // A constant, since `goto` may not jump over a variable.
    inert: "const {name} = {number}\n_ = {name}",
    inert_declaration: "const {name} = {number}\n\nvar _ = {name}",
    ..PLAIN
};

const C: Dialect = Dialect {
    binders: &[
        parameter(
            "parameter_declaration.declarator",
            "parameter_declaration parameter_list function_declarator pointer_declarator",
            Reach::FromName,
        ),
        variable("declaration.declarator", "declaration", Reach::FromName),
    ],
    patterns: List(
        "init_declarator.declarator pointer_declarator.declarator array_declarator.declarator",
    ),
    kept: List(
        "function_declarator.declarator preproc_def preproc_function_def preproc_defined \
         preproc_ifdef.name preproc_if.condition attribute_specifier gnu_asm_output_operand.symbol \
         gnu_asm_input_operand.symbol",
    ),
    functions: List("function_definition"),
    is_snake_case: true,
    movable: List("function_definition"),
    declares_before_use: true,
    declarations: List("declaration"),
    inert: "const int {name} = {number};\n(void){name};",
    inert_declaration: "enum { {name} = {number} };",
    ..PLAIN
};

const RUST: Dialect = Dialect {
    binders: &[
        parameter(
            "parameters closure_parameters",
            "parameters closure_parameters",
            Reach::FromName,
        ),
        variable(
            "let_declaration.pattern let_condition.pattern",
            "let_declaration let_condition let_chain",
            Reach::AfterDeclaration,
        ),
        variable("for_expression.pattern", "", Reach::Body),
        variable("match_arm.pattern", "", Reach::Whole),
    ],
    patterns: List(
        "parameter.pattern tuple_pattern slice_pattern mut_pattern ref_pattern reference_pattern \
         or_pattern captured_pattern tuple_struct_pattern. struct_pattern. field_pattern.pattern \
         match_pattern.",
    ),
    members: List("scoped_identifier scoped_type_identifier macro_invocation.macro lifetime label"),
    kept: List(
        "use_declaration use_list use_as_clause use_wildcard attribute function_item.name \
         mod_item.name const_item.name static_item.name macro_definition.name",
    ),
    functions: List("function_item closure_expression"),
    is_snake_case: true,
    movable: List("function_item"),
    declarations: List("let_declaration"),
    inert: "let _{name} = {number};",
    inert_declaration: "const _{NAME}: u32 = {number};",
    ..PLAIN
};
