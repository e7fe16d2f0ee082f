//! A bubblewrap sandbox: the system's folders to read, the given ones, and nothing else.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::{Job, Limits, find_program};

pub const SYSTEM_FOLDERS: [&str; 7] = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc"];

#[derive(Debug, Clone)]
pub struct Sandbox {
    bubblewrap: PathBuf,
}

/// What a sandboxed command can reach. Later mounts cover earlier ones.
#[derive(Debug, Clone, Default)]
pub struct View {
    pub mounts: Vec<Mount>,
    /// The working folder, as the command sees it.
    pub dir: PathBuf,
    /// Without it, the command has a loopback of its own and no other network.
    pub network: bool,
}

#[derive(Debug, Clone)]
pub enum Mount {
    Read {
        from: PathBuf,
        at: PathBuf,
    },
    Write {
        from: PathBuf,
        at: PathBuf,
    },
    /// Covers a folder with an empty one.
    Hide(PathBuf),
}

impl Mount {
    /// Read-only, under its own path.
    pub fn read(path: impl AsRef<Path>) -> Self {
        Self::Read { from: path.as_ref().to_owned(), at: path.as_ref().to_owned() }
    }

    /// Writable, under its own path.
    pub fn write(path: impl AsRef<Path>) -> Self {
        Self::Write { from: path.as_ref().to_owned(), at: path.as_ref().to_owned() }
    }
}

impl Sandbox {
    /// Fails, with the reason, unless a sandbox really starts on this machine.
    pub fn find() -> Result<Self> {
        let bubblewrap = find_program("bwrap").context(
            "no sandbox is available: install bubblewrap (`apt-get install bubblewrap`, Linux only)",
        )?;
        let sandbox = Self { bubblewrap };
        let view = View { dir: "/".into(), ..View::default() };
        let job = Job::new(&["/bin/sh", "-c", ":"], Path::new("/"), Limits::seconds(30));
        let trial = sandbox.confine(job, &view).run()?;
        if !trial.succeeded() {
            bail!("no sandbox is available: bubblewrap {}; allow user namespaces", trial.failure());
        }
        Ok(sandbox)
    }

    /// The same job, to be run inside the sandbox.
    pub fn confine(&self, mut job: Job, view: &View) -> Job {
        let text = |path: &Path| path.to_string_lossy().into_owned();
        let mut argv = vec![text(&self.bubblewrap)];
        let mut add = |args: &[&str]| argv.extend(args.iter().map(|arg| (*arg).to_owned()));
        add(&["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]);
        if view.network {
            // The resolver's settings are often a link into /run.
            add(&["--share-net", "--ro-bind-try", "/run/systemd/resolve", "/run/systemd/resolve"]);
        }
        for folder in SYSTEM_FOLDERS {
            add(&["--ro-bind-try", folder, folder]);
        }
        add(&["--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev"]);
        add(&["--size", "268435456", "--tmpfs", "/tmp"]);
        for mount in &view.mounts {
            match mount {
                Mount::Read { from, at } => add(&["--ro-bind", &text(from), &text(at)]),
                Mount::Write { from, at } => add(&["--bind", &text(from), &text(at)]),
                Mount::Hide(at) => add(&["--tmpfs", &text(at)]),
            }
        }
        add(&["--remount-ro", "/", "--chdir", &text(&view.dir), "--"]);
        argv.append(&mut job.argv);
        Job { argv, ..job }
    }
}
