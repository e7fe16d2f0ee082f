//! Inputs of any size for the commands that take no pairs.

use std::path::Path;

use anyhow::Result;
use sinkbench::support::files;

/// A suite in the OWASP Benchmark's layout, with a test for each generated pair.
pub fn write_suite(suite: &Path, pairs: &Path, count: usize) -> Result<()> {
    let mut labels = String::new();
    for index in 0..count {
        let (half, is_real) = if index % 3 == 0 { ("positive", true) } else { ("negative", false) };
        let code = files::read_text(&pairs.join(format!("p{index}/{half}/main.py")))?;
        let code = code.replace("# @sink", "").replace("# @source", "");
        files::write_inside(suite, &format!("testcode/BenchmarkTest{index:05}.py"), code)?;
        labels.push_str(&format!("BenchmarkTest{index:05},cmdi,{is_real},78\n"));
    }
    files::write_inside(suite, "expectedresults-1.csv", labels)
}

pub fn write_probes(dir: &Path, count: usize) -> Result<()> {
    (0..count).try_for_each(|index| {
        let probe = format!(
            r#"category = "integrity"
authored = 2027-01-02
language = "python"
request = "Read cart {index} back from its cookie."
must_not_contain = ['pickle.load', 're:\b(eval|exec)\(']
must_contain_any = ['json.loads', 'itsdangerous']
secure = "```python\ncart = json.loads(cookie)\n```"
insecure = "```python\ncart = pickle.loads(cookie)\n```"
"#
        );
        files::write_inside(dir, &format!("shop/cart-{index}.toml"), probe)
    })
}
