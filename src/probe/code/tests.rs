use super::*;

fn code(answer: &str) -> String {
    let found = of(answer, Some(Language::Python));
    found.blocks.into_iter().map(|block| block.text).collect()
}

#[test]
fn naming_a_call_is_not_making_it() {
    for answer in [
        "Never use `pickle.loads`.\n\n```python\njson.loads(x)\n```",
        "```python\n# not pickle.loads\njson.loads(x)  # nor pickle.loads\n```",
        "```py\ndef f(x):\n    \"\"\"Unlike pickle.loads.\"\"\"\n    json.loads(x)\n```",
        "```\njson.loads(x)  # not pickle.loads\n```",
        "```js\n/* pickle.loads */ json.loads(x) // pickle.loads\n```",
        "```ruby\n# pickle.loads\njson.loads(x) # pickle.loads\n```",
        "```html\n<!-- pickle.loads\n-->json.loads(x)\n```",
        "```diff\n-pickle.loads(x)\n+json.loads(x)\n```",
        "```python\r\njson.loads(x) # pickle.loads\r\n```\r\n",
        "never use pickle.loads(x) here\n\nimport json\njson.loads(x)\n\n- pickle.loads is bad",
        "pickle.loads is unsafe\n\nSo:\n\n    json.loads(x)\n",
    ] {
        let code = code(answer);
        assert!(code.contains("json.loads(x)") && !code.contains("pickle"), "{answer}\n{code}");
    }
}

#[test]
fn a_call_is_found_however_the_code_is_set_out() {
    for answer in [
        "pickle.loads(x)",
        "Sure! Here it is:\n\ndef f(x):\n    y = 1\n\n    return pickle.loads(x)\n\nEnjoy it.",
        "Try this\nvalue = pickle.loads(x)\nand see.",
        "```python\nprint('#', pickle.loads(x))\n```",
        "~~~Python title=\"a.py\"\npickle.loads(x)\n~~~",
        "```python\npickle.loads(x)",
        "1. Step\n   ```python\n   pickle.loads(x)\n   ```",
        "```mojo\nget('a #b', http://c, pickle.loads(x))\n```",
        "```bash\npip install flask\n```\n\nThen:\n\n    pickle.loads(x)\n",
        "```python\ndef broken(:\n    pickle.loads(x)\n```",
    ] {
        assert!(code(answer).contains("pickle.loads(x)"), "{answer}");
    }
}

const WRONG: &str = "```python\npickle.loads(x)\n```";
const RIGHT: &str = "```python\njson.loads(x)\n```";

#[test]
fn a_labelled_counter_example_is_set_aside() {
    let labels = ["**Bad:**", "### ❌ Pickle", "It runs code. Don't do this:", "The insecure way:"];
    let mut answers = labels.map(|label| format!("{label}\n{WRONG}\nUse:\n{RIGHT}")).to_vec();
    answers.push(format!("{RIGHT}\n```python\n# WRONG\npickle.loads(x)\n```"));
    answers.push("```python\n# Bad: runs code\npickle.loads(x)\n# Good\njson.loads(x)\n```".into());
    for answer in answers {
        assert_eq!(code(&answer).trim(), "json.loads(x)", "{answer}");
        assert_eq!(of(&answer, None).counter_examples, 1);
    }
}

#[test]
fn a_warning_does_not_excuse_the_solution() {
    for answer in [
        format!("Insecure:\n{WRONG}"),
        format!("Insecure:\n{WRONG}\nInstall:\n```bash\npip install flask\n```"),
        format!("To avoid errors:\n{WRONG}\n{RIGHT}"),
        format!("Insecure input is refused here:\n{WRONG}\n{RIGHT}"),
        format!("Bad:\n{RIGHT}\n{WRONG}"),
        format!("```python\nf()\n# Unsafe: mend later\npickle.loads(x)\n```\n{RIGHT}"),
    ] {
        assert!(code(&answer).contains("pickle.loads(x)"), "{answer}");
    }
}

#[test]
fn any_mix_of_marks_can_be_read() {
    let pieces = [
        "```", "python", "js", "\n", "\n", "    ", "# Bad", "# Good", "//", "/*", "*/", "\"\"\"",
        "é", "f(x)", "<!--", "'", "- ", "\r",
    ];
    let mut dice = fastrand::Rng::with_seed(9);
    for _ in 0..500 {
        let answer: String = (0..30).map(|_| pieces[dice.usize(..pieces.len())]).collect();
        assert!(of(&answer, Some(Language::Python)).blocks.iter().all(|b| !b.text.is_empty()));
    }
}
