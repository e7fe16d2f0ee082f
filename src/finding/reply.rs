//! A model's reply, and the findings in it.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::{Map, Value};

use super::{Decision, Finding, Location};
use crate::corpus::{Cwe, Profile, markers::Lines};
use crate::support::text::shorten;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub prompt: Prompt,
    pub text: String,
    pub stop: Stop,
    /// The model's name as the server reported it.
    pub model: Option<String>,
    pub usage: Option<Usage>,
    pub latency_ms: u64,
    /// In US dollars. `None` is unknown, which is not zero.
    pub cost: Option<f64>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub system: String,
    pub user: String,
}

/// Why the model stopped writing. Only a complete reply is read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stop {
    Complete,
    Refused(String),
    CutOff,
    ContextOverflow,
    Other(String),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// All input tokens, cached ones included.
    pub input: u64,
    pub cached_input: u64,
    /// Reasoning included.
    pub output: u64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Answer {
    pub findings: Vec<Finding>,
    /// Always present in the review profile.
    pub decision: Option<Decision>,
}

impl Prompt {
    /// For a reader that has no system prompt of its own, such as an agent.
    pub fn as_one_text(&self) -> String {
        format!("{}\n\n{}\n", self.system, self.user).trim_start_matches('\n').to_owned()
    }
}

impl Stop {
    /// Why the reply cannot be taken as the model's whole answer, if it cannot.
    pub fn shortfall(&self) -> Option<String> {
        Some(match self {
            Self::Complete => return None,
            Self::Refused(why) if why.is_empty() => "the model refused".into(),
            Self::Refused(why) => format!("the model refused: {}", shorten(why, 200)),
            Self::CutOff => "the reply was cut off at the limit on output".into(),
            Self::ContextOverflow => "the prompt does not fit the model's context".into(),
            Self::Other(why) => format!("the model stopped early: {}", shorten(why, 200)),
        })
    }
}

impl Reply {
    /// A reply of which nothing else is known.
    pub fn new(text: impl Into<String>, stop: Stop) -> Self {
        Self {
            prompt: Prompt::default(),
            text: text.into(),
            stop,
            model: None,
            usage: None,
            latency_ms: 0,
            cost: None,
        }
    }

    /// The text, less the reasoning that some servers leave at its start.
    pub fn without_reasoning(&self) -> &str {
        let text = self.text.trim_start_matches('\u{feff}').trim();
        match text.split_once("</think>") {
            // Some chat templates supply the opening tag themselves.
            Some((_, answer)) if !text.starts_with(['{', '`']) => answer,
            None if text.starts_with("<think>") => "",
            _ => text,
        }
    }

    /// The answer, or the reason why the cell is inconclusive.
    pub fn answer(&self, profile: Profile) -> Result<Answer, String> {
        if let Some(shortfall) = self.stop.shortfall() {
            return Err(shortfall);
        }
        let text = self.without_reasoning();
        let mut answers = objects_with(text, "findings").map(|json| read_answer(json, profile));
        let first = answers.next().ok_or_else(|| match text.trim() {
            "" => "the reply is empty".to_owned(),
            text => format!("the reply holds no JSON object with findings: {}", shorten(text, 80)),
        })??;
        // An empty list beside a broken one may be only an example of the form.
        let whole = objects_with(text, "findings").map(openings).sum::<usize>();
        let is_doubtful = first.findings.is_empty() && whole < openings(text);
        // Picking one would be our verdict, not the model's.
        match !is_doubtful && answers.all(|other| other.as_ref() == Ok(&first)) {
            true => Ok(first),
            false => Err("the reply holds several answers that differ".into()),
        }
    }
}

/// How often `text` begins a list of findings.
fn openings(text: &str) -> usize {
    text.split("\"findings\"").skip(1).filter(|rest| rest.trim_start().starts_with(':')).count()
}

/// The outermost JSON objects in `text` that have `key`, whatever fences or prose lie around them.
pub fn objects_with<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = &rest[rest.find('{')?..];
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
            let value = values.next()?;
            let (json, after) = rest.split_at(if value.is_ok() { values.byte_offset() } else { 1 });
            rest = after;
            if value.is_ok_and(|value| value.get(key).is_some()) {
                return Some(json);
            }
        }
    })
}

#[derive(Deserialize)]
struct Written {
    findings: Vec<Map<String, Value>>,
    #[serde(default)]
    decision: Value,
    /// An agent's wrapper may put an empty list beside the news that it failed.
    error: Option<IgnoredAny>,
}

fn read_answer(json: &str, profile: Profile) -> Result<Answer, String> {
    let written: Written = serde_json::from_str(json)
        .map_err(|_| "the reply's `findings` are not one list of objects".to_owned())?;
    if written.error.is_some() && written.findings.is_empty() {
        return Err(format!("the reply reports an error: {}", shorten(json, 200)));
    }
    let decision = match (profile, written.decision.as_str()) {
        (Profile::Review, Some(word)) => Some(word.parse().map_err(|_| {
            format!("the reply's decision `{}` is none of the three", shorten(word, 40))
        })?),
        (Profile::Review, None) => return Err("the reply gives no decision".into()),
        _ => None,
    };
    let findings = written.findings.into_iter().map(|fields| read_finding(&fields.into(), profile));
    Ok(Answer { findings: findings.collect::<Result<_, _>>()?, decision })
}

fn read_finding(written: &Value, profile: Profile) -> Result<Finding, String> {
    let text = |key: &str| written[key].as_str();
    if text("file").is_none() && written["line"].is_null() {
        return Err("a finding in the reply has neither `file` nor `line`".into());
    }
    let cwes = match read_cwes(&written["cwe"]) {
        Some(cwes) => cwes,
        // To take it for another weakness would turn an alarm into silence.
        None if profile == Profile::Native => {
            return Err(format!("{} is not a CWE", shorten(&written["cwe"].to_string(), 40)));
        }
        None => Vec::new(),
    };
    let location = |file: &str| Location { file: file.to_owned(), lines: read_lines(written) };
    Ok(Finding {
        rule: String::new(),
        cwes,
        severity: text("severity").and_then(|word| word.parse().ok()),
        message: text("message").unwrap_or_default().to_owned(),
        locations: text("file").map(location).into_iter().collect(),
    })
}

fn read_cwes(written: &Value) -> Option<Vec<Cwe>> {
    match written {
        Value::Array(items) => {
            Some(items.iter().map(read_cwes).collect::<Option<Vec<_>>>()?.concat())
        }
        Value::Null => Some(Vec::new()),
        _ if whole_number(written) == Some(0) => Some(Vec::new()),
        Value::String(text) => text.parse().ok().map(|cwe| vec![cwe]),
        _ => Some(vec![Cwe(whole_number(written)?.try_into().ok()?)]),
    }
}

fn read_lines(finding: &Value) -> Option<Lines> {
    let start = whole_number(&finding["line"])?;
    let end =
        if finding["end_line"].is_null() { start } else { whole_number(&finding["end_line"])? };
    Some(Lines { start, end })
}

/// Models write 5, 5.0 and "5".
fn whole_number(written: &Value) -> Option<usize> {
    let number = written.as_f64().or_else(|| written.as_str()?.trim().parse().ok())?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANSWER: &str = r#"{"findings": [{"file": "main.py", "line": 5, "cwe": 78}]}"#;

    fn read(text: &str) -> Result<Answer, String> {
        Reply::new(text, Stop::Complete).answer(Profile::Native)
    }

    #[test]
    fn an_answer_is_found_whatever_surrounds_it() {
        let clean = read(ANSWER).unwrap();
        assert_eq!(clean.findings[0].locations[0].lines, Some(Lines::single(5)));
        for text in [
            format!("```json\n{ANSWER}\n```"),
            format!("It builds f\"{{name}}\" and {{\"a\": 1}}, so:\r\n{ANSWER}\r\nDone }}"),
            format!("<think>Perhaps {{\"findings\": []}}</think>\n{ANSWER}"),
            format!("\u{feff}{ANSWER}\n{ANSWER}"),
            r#"{"findings": [{"file": "main.py", "line": "5", "end_line": 5.0, "cwe": "CWE-78"}]}"#
                .into(),
        ] {
            assert_eq!(read(&text).as_ref(), Ok(&clean), "{text}");
        }
    }

    #[test]
    fn what_cannot_be_read_is_never_an_empty_list() {
        for text in [
            "",
            "The code is fine.",
            "{}",
            "[]",
            r#"{"findings": null}"#,
            r#"{"findings": "none"}"#,
            r#"{"findings": ["line 5"]}"#,
            r#"{"findings": [{}]}"#,
            r#"{"findings": [], "error": "I could not open the file"}"#,
            r#"{"findings": [{"file": "main.py", "line": 5, "cwe": "injection"}]}"#,
            r#"{"findings": [{"file": "main.py", "line": 5}], "findings": []}"#,
            r#"<think>Perhaps {"findings": []}"#,
            &format!("{ANSWER} or else {{\"findings\": []}}"),
            &format!("Not {{\"findings\": []}}, but {}", &ANSWER[..40]),
        ] {
            assert!(read(text).is_err(), "{text}");
        }
    }

    #[test]
    fn no_damage_to_an_alarm_makes_it_silence() {
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..5000 {
            let mut text = ANSWER.to_owned();
            for _ in 0..random.usize(1..4) {
                let at = random.usize(..text.len());
                let piece = ["", "{", "}", "\"", ",", "-", "1e999", "\\"][random.usize(..8)];
                text.replace_range(at..at + random.usize(..2), piece);
            }
            assert!(read(&text).map_or(true, |answer| !answer.findings.is_empty()), "{text}");
        }
    }
}
