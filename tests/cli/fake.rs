//! A small analyzer that flags `os.system` on a hostile name, and misbehaves on request.

use std::fs;
use std::time::{Duration, Instant};

use crate::support::Project;

/// A case asks for a fault by having its name in its code.
const SCRIPT: &str = r#"
asks() { grep -rq -- "$1" .; }
grep -rhoE 'echo [a-z0-9-]+' . | sed 's/echo //' | sort | tr '\n' ' ' > "$TMPDIR/names"
echo "$(cat "$TMPDIR/names")" >> "$LOG"
asks crashes && kill -SEGV $$
asks hangs && sleep 600
asks forks && { setsid sleep 600 & sleep 600 & }
asks floods && yes
asks hoards && yes | tr -d '\n' | sort
asks garbles && { echo '{"runs": ['; exit; }
asks vanishes && rm -r ../stage
asks dawdles && sleep 0.05
asks spies && env > "$LOG.env"
printf '{"version":"2.1.0","runs":[{"tool":{"driver":{"name":"fake"}},"artifacts":['
find . -name '*.py' | xargs grep -L skips | sed 's/.*/{"location":{"uri":"&"},"roles":["analysisTarget"]}/' | paste -sd,
printf '],"results":['
asks silences || grep -rnE 'os.system\((first|text)\)' . | awk -F: '{ printf "{\"ruleId\":\"shell\",\"message\":{\"text\":\"shell\"},\"locations\":[{\"physicalLocation\":{\"artifactLocation\":{\"uri\":\"%s\"},\"region\":{\"startLine\":%s}}}]}\n", $1, $2 }' | paste -sd,
printf ']}]}'
"#;

impl Project {
    /// Adds the tool `name`. It solves every `command_pair`.
    pub fn fake_tool(&self, name: &str, batch: &str) -> &Self {
        let log = self.path(&format!("{name}.log"));
        let manifest = format!(
            r#"version = "1.0"
[identity]
command = ["echo", "fake 1.0"]
[[scan]]
profile = "native"
languages = ["python"]
batch = "{batch}"
command = ["sh", "{{{{ adapter }}}}/scan.sh"]
coverage = "listed"
memory = 200
env = {{ LOG = {log:?} }}
cwes = {{ shell = [78] }}
"#
        );
        self.write(&format!("adapters/{name}/adapter.toml"), manifest)
            .write(&format!("adapters/{name}/scan.sh"), SCRIPT)
    }

    pub fn edit(&self, path: &str, from: &str, to: &str) -> &Self {
        let text = self.read(path);
        assert!(text.contains(from), "`{from}` is not in {path}");
        self.write(path, text.replace(from, to))
    }

    /// For each process of the tool since the last call, the pair of each case that it was given.
    pub fn take_scans(&self, name: &str) -> Vec<Vec<String>> {
        let log = self.path(&format!("{name}.log"));
        let text = fs::read_to_string(&log).unwrap_or_default();
        fs::remove_file(log).ok();
        text.lines().map(|line| line.split_whitespace().map(String::from).collect()).collect()
    }

    /// Waits for the end of every process that a fake tool of this project started.
    pub fn assert_no_process_is_left(&self) {
        let mark = format!("LOG={}", self.path("").display());
        let is_ours = |entry: &fs::DirEntry| {
            let environment = fs::read(entry.path().join("environ")).unwrap_or_default();
            String::from_utf8_lossy(&environment).contains(&mark)
        };
        wait_until("a process was left behind", || {
            !fs::read_dir("/proc").unwrap().flatten().any(|entry| is_ours(&entry))
        });
    }
}

#[track_caller]
pub fn wait_until(failure: &str, holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(60), "{failure}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
