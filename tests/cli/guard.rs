//! `guard`, around shell commands that write where they should not.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Output, Project, available, has_programs};

/// A tree with a source file, an ignored file and the allowed folder `out`.
fn project() -> Project {
    let project = Project::without_installs();
    // What the guard keeps then goes with the test.
    let temp = project.cache().to_str().unwrap().to_owned();
    project.write("src/a.txt", "one\n").write("src/deep/b.txt", "two\n").write("out/old", "");
    project.write(".gitignore", "*.log\n").write("build.log", "log\n");
    project.with_env("TMPDIR", &temp)
}

fn repository() -> Project {
    let mut project = project().with_env("GIT_CONFIG_GLOBAL", "/dev/null");
    for role in ["AUTHOR", "COMMITTER"] {
        project = project.with_env(&format!("GIT_{role}_NAME"), "test");
        project = project.with_env(&format!("GIT_{role}_EMAIL"), "test@example.invalid");
    }
    let script = "git init -q && mkdir -p .git/hooks && git add -A && git commit -qm first";
    guard(&project, ". --no-sandbox", script).exits(0);
    project
}

fn guard(project: &Project, flags: &str, script: &str) -> Output {
    let script = shlex::try_quote(script).unwrap();
    project.run(&format!("guard --allow out {flags} -- sh -c {script}"))
}

fn has_overlay() -> bool {
    let has_flag =
        |help: std::process::Output| String::from_utf8_lossy(&help.stdout).contains("--overlay");
    available("bubblewrap 0.11", Command::new("bwrap").arg("--help").output().is_ok_and(has_flag))
}

const FORBIDDEN: [(&str, &str); 11] = [
    ("echo x > src/new.txt", "src/new.txt: created"),
    ("mkdir outer", "outer: created"),
    ("echo x >> src/a.txt", "src/a.txt: changed"),
    ("touch -r src/a.txt out/t; echo uno > src/a.txt; touch -r out/t src/a.txt", "a.txt: changed"),
    ("rm src/a.txt", "src/a.txt: removed"),
    ("rm -r src/deep; mkdir src/deep", "src/deep/b.txt: removed"),
    ("chmod +x src/a.txt", "src/a.txt: mode changed"),
    ("chmod 700 src", "src: mode changed"),
    ("echo x >> build.log", "build.log: changed"),
    ("ln -s ../src/a.txt out/link; echo x > out/link; rm out/link", "src/a.txt: changed"),
    ("ln -sf deep/b.txt src/a.txt", "src/a.txt: changed"),
];

#[test]
fn allowed_writes_pass_and_the_command_keeps_its_streams_and_environment() {
    for flags in ["", "--no-sandbox"] {
        let project = project().with_env("GREETING", "hello");
        let script = "echo $GREETING; rm out/old; echo x > new/er/file; touch src/a.txt";
        let output = guard(&project, &format!("new/er {flags}"), script).exits(0);
        assert_eq!(output.stdout, "hello\n");
        assert_eq!(project.read("new/er/file"), "x\n");
    }
}

#[test]
fn without_a_sandbox_every_kind_of_change_is_named() {
    for (script, named) in FORBIDDEN {
        guard(&project(), "--no-sandbox", script).exits(1).says(named).says("nothing was reverted");
    }
}

/// A file that is some seconds old is read again only if its inode says that it was touched.
#[test]
fn a_change_to_an_old_file_is_named_and_a_touch_is_not() {
    let projects = FORBIDDEN.map(|_| project());
    std::thread::sleep(std::time::Duration::from_millis(2100));
    for (project, (script, named)) in projects.iter().zip(FORBIDDEN) {
        let script = format!("touch .gitignore; {script}");
        let output = guard(project, "--no-sandbox", &script).exits(1).says(named);
        assert!(!output.stderr.contains(".gitignore"), "{}", output.stderr);
    }
}

#[test]
fn the_sandbox_prevents_every_kind_of_change_and_still_names_it() {
    if !has_overlay() {
        return;
    }
    let project = project();
    for (script, named) in FORBIDDEN {
        guard(&project, "", &format!("{script}; true"))
            .exits(1)
            .says(&format!("{named} (prevented)"));
    }
    assert_eq!(project.read("src/a.txt") + &project.read("src/deep/b.txt"), "one\ntwo\n");
    assert_eq!(fs::metadata(project.path("src/a.txt")).unwrap().permissions().mode() & 0o111, 0);
    assert!(!project.path("src/new.txt").exists());
}

#[test]
fn no_work_is_lost_either_way() {
    let project = project();
    guard(&project, "--no-sandbox", "echo mine > notes").exits(1);
    assert_eq!(project.read("notes"), "mine\n");
    if has_overlay() {
        let output = guard(&project, "", "echo more >> notes").exits(1);
        let kept = output.stderr.split("kept in ").nth(1).unwrap().lines().next().unwrap();
        assert_eq!(fs::read_to_string(format!("{kept}/0/notes")).unwrap(), "mine\nmore\n");
    }
}

#[test]
fn a_bubblewrap_without_overlays_makes_the_tree_read_only() {
    if !has_programs(&["bwrap"]) {
        return;
    }
    let (real, project) = (which::which("bwrap").unwrap(), project());
    let old =
        format!("#!/bin/sh\ncase \"$*\" in *--overlay*) exit 1;; esac\nexec {real:?} \"$@\"\n");
    project.write("bin/bwrap", old);
    fs::set_permissions(project.path("bin/bwrap"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", project.path("bin").display(), std::env::var("PATH").unwrap());
    let project = project.with_env("PATH", &path);
    guard(&project, "", "echo x > out/x && echo x > src/a.txt").exits(1).says("No overlay");
    assert_eq!(project.read("out/x") + &project.read("src/a.txt"), "x\none\n");
}

#[test]
fn a_large_file_and_a_hard_link_are_covered() {
    let project = project();
    project.write("large", vec![b'a'; 2 << 20]);
    guard(&project, "--no-sandbox", "printf b 1<> large").exits(1).says("large: changed");
    fs::hard_link(project.path("src/a.txt"), project.path("out/twin")).unwrap();
    guard(&project, "", "echo x >> out/twin").exits(1).says("src/a.txt: changed");
}

#[test]
fn writes_through_links_that_leave_the_tree_are_named() {
    let (project, elsewhere) = (project(), TempDir::new().unwrap());
    let (dir, file) = (elsewhere.path(), elsewhere.path().join("file"));
    fs::write(&file, "theirs\n").unwrap();
    let script = format!("ln -s {file:?} out/made; echo x >> out/made");
    guard(&project, "", &script).exits(1).says("out/made: written through a link");
    fs::remove_file(project.path("out/made")).unwrap();

    symlink(dir, project.path("out/link")).unwrap();
    guard(&project, "", "cat out/link/file").exits(0);
    if has_overlay() {
        guard(&project, "", "echo x > out/link/new").exits(1).says("new: written through a link");
        assert!(!dir.join("new").exists());
    }
    guard(&project, "--no-sandbox", "echo x > out/link/new").exits(1).says("out/link/new: written");
}

#[test]
fn commits_may_hold_allowed_paths_only() {
    if !has_programs(&["git"]) {
        return;
    }
    let restore = "echo one > src/a.txt";
    for flags in ["", "--no-sandbox"] {
        let allowed = "echo x > out/x && git add out && git commit -qm allowed && git status -s";
        guard(&repository(), flags, allowed).exits(0);
        for (script, named) in [
            ("echo x > src/a.txt; git commit -qam a".to_owned(), "src/a.txt: committed"),
            (
                format!("echo x > src/a.txt; git commit -qam a; {restore}; git commit -qam b"),
                "src/a.txt: committed",
            ),
            (format!("echo x > src/a.txt; git add src; {restore}"), "src/a.txt: staged"),
            ("echo : > .git/hooks/pre-push".to_owned(), ".git/hooks/pre-push"),
        ] {
            guard(&repository(), flags, &script).exits(1).says(named);
        }
    }
}

#[test]
fn the_whole_repository_is_guarded_and_earlier_edits_are_left_alone() {
    if !has_programs(&["git"]) {
        return;
    }
    let project = repository();
    project.write("src/a.txt", "unsaved\n");
    guard(&project, "", "true").exits(0);
    let mut inside = project.command("guard --no-sandbox --allow . -- touch ../top");
    let output = inside.current_dir(project.path("out")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("top: created"));
    assert_eq!(project.read("src/a.txt"), "unsaved\n");
}

#[test]
fn a_temporary_folder_inside_the_tree_raises_no_alarm() {
    let project = project();
    let temp = project.path("src").display().to_string();
    guard(&project.with_env("TMPDIR", &temp), "", "touch out/x").exits(0);
}

#[test]
fn nothing_outlives_the_command() {
    let project = project();
    guard(&project, "--no-sandbox", "sleep 60 >/dev/null 2>&1 & echo $! > out/pid").exits(0);
    assert!(!fs::exists(format!("/proc/{}", project.read("out/pid").trim())).unwrap());
}

#[test]
fn a_failing_command_fails_the_run_and_bad_usage_runs_nothing() {
    let project = project();
    guard(&project, "", "exit 7").exits(1).says("exited with 7");
    project.run("guard --allow out -- no-such-program").exits(2).says("is not a program");
    project.run("guard --allow out").exits(2);
    guard(&project, "../no/such/folder", "true").exits(2).says("outside the working tree");
}
