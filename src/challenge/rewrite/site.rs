//! The marked call that a rewrite works on, and the places around it.

use std::ops::Range;

use tree_sitter::Node;

use crate::corpus::endpoints::Endpoints;
use crate::corpus::markers::{self, Role};
use crate::corpus::syntax::{self, Call, Source, first_line};

/// Code below these runs later, sometimes or often, so it cannot move ahead of its statement.
const NOT_RUN_ONCE: [&str; 10] = [
    "lambda",
    "arrow_function",
    "conditional",
    "ternary",
    "boolean",
    "binary",
    "comprehension",
    "generator",
    "while",
    "elif",
];

pub struct Marked<'a> {
    pub source: &'a Source<'a>,
    pub call: Call<'a>,
    statement: Node<'a>,
    comment: Range<usize>,
}

impl<'a> Marked<'a> {
    /// The call under the file's last marker of this role.
    pub fn find(source: &'a Source<'a>, role: Role, endpoints: Option<&Endpoints>) -> Option<Self> {
        let comments: Vec<_> = source.nodes().filter(|node| syntax::is_comment(*node)).collect();
        let marker = markers::in_source(source, &comments).into_iter().rfind(|m| m.role == role)?;
        let anchor = marker.anchor?;
        let is_wanted = |call: &Call| {
            let name = source.text_of(call.name).to_owned();
            match (role, endpoints) {
                (Role::Sink, Some(endpoints)) => endpoints.sinks.contains(&name),
                (Role::Sink, None) => !arguments(*call).is_empty(),
                (Role::Source, _) => is_plain_source(source, *call, endpoints),
            }
        };
        let call =
            source.calls().filter(|call| anchor.contains(first_line(call.name))).find(is_wanted)?;
        Some(Self {
            source,
            call,
            statement: syntax::statement_of(call.node),
            comment: marker.comment,
        })
    }

    /// The first argument, if it can be worked out ahead of the statement.
    pub fn argument(&self) -> Option<Node<'a>> {
        let mut around =
            syntax::ancestors(self.call.node).take_while(|node| !syntax::is_block(*node));
        let is_conditional = around.any(|node| {
            let is_body = ["consequence", "alternative", "body"].map(|f| syntax::is_field(node, f));
            is_body.contains(&true) || NOT_RUN_ONCE.iter().any(|kind| node.kind().contains(kind))
        });
        let is_one_value = |argument: &Node| {
            let kinds = ["keyword", "splat", "spread", "function", "lambda", "generator"];
            !kinds.iter().any(|kind| argument.kind().contains(kind))
                && first_line(*argument) == syntax::last_line(*argument)
        };
        arguments(self.call).first().copied().filter(is_one_value).filter(|_| !is_conditional)
    }

    /// The sink's name, if the statement is nothing but a call of it with one argument.
    pub fn lone_callee(&self) -> Option<&'a str> {
        let is_whole = self.source.text_of(self.statement).trim_end_matches(';')
            == self.source.text_of(self.call.node);
        let is_bare = self.call.name.start_byte() == self.call.node.start_byte();
        (is_whole && is_bare && arguments(self.call).len() == 1)
            .then(|| self.source.text_of(self.call.name))
    }

    /// Where the statement's line starts, or its marker's above it, and how far it is indented.
    pub fn line_start(&self) -> Option<(usize, &'a str)> {
        let first = self.statement.start_byte().min(self.comment.start);
        let start = self.source.text[..first].rfind('\n').map_or(0, |at| at + 1);
        let indent = &self.source.text[start..first];
        indent.trim().is_empty().then_some((start, indent))
    }

    /// The marker with the space before it, if it ends the line right after the call's statement.
    pub fn trailing_comment(&self) -> Option<Range<usize>> {
        let (text, Range { start, end }) = (self.source.text, self.comment.clone());
        let code_end = text[..start].trim_end_matches([' ', '\t']).len();
        let follows = (self.call.node.end_byte()..=self.statement.end_byte()).contains(&code_end);
        let ends_line = text[end..].is_empty() || text[end..].starts_with('\n');
        let is_alone = markers::roles(&text[start..end]).count() == 1;
        (follows && ends_line && is_alone).then_some(code_end..end)
    }

    /// Where the top-level statement around the call starts, with any marker above it.
    pub fn outermost_statement(&self) -> usize {
        let below_root = syntax::ancestors(self.statement).filter(|node| node.parent().is_some());
        below_root.last().unwrap_or(self.statement).start_byte().min(self.comment.start)
    }

    /// Where the code starts, after whatever must come first in a file.
    pub fn first_statement(&self) -> usize {
        let root = self.source.root();
        let must_lead = |node: &Node| {
            matches!(node.kind(), "future_import_statement" | "hash_bang_line")
                || self.source.text_of(*node).starts_with(['"', '\''])
        };
        let first = root.named_children(&mut root.walk()).find(|node| !must_lead(node));
        first.map_or(0, |node| node.start_byte())
    }

    pub fn is_in_es_module(&self) -> bool {
        self.source.language == crate::corpus::Language::JavaScript
            && self
                .source
                .nodes()
                .any(|node| matches!(node.kind(), "import_statement" | "export_statement"))
    }
}

/// A call of the source that can be made again anywhere in the file.
pub fn source_call<'a>(source: &Source<'a>, endpoints: &Endpoints) -> Option<&'a str> {
    let call = source.calls().find(|call| is_plain_source(source, *call, Some(endpoints)))?;
    Some(source.text_of(call.node))
}

fn is_plain_source(source: &Source, call: Call, endpoints: Option<&Endpoints>) -> bool {
    let name = source.text_of(call.node).strip_suffix("()");
    endpoints
        .is_some_and(|endpoints| endpoints.sources.iter().any(|own| Some(own.as_str()) == name))
}

fn arguments(call: Call<'_>) -> Vec<Node<'_>> {
    let list = call.node.child_by_field_name("arguments");
    let Some(list) = list.filter(|list| list.kind().starts_with("argument")) else {
        return Vec::new();
    };
    list.named_children(&mut list.walk()).filter(|node| !syntax::is_comment(*node)).collect()
}
