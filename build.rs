//! Embeds the built-in data, so that the binary works from any folder.

use std::{env, error::Error, fmt::Write, fs, path::Path};

use walkdir::WalkDir;

const FOLDERS: [&str; 5] = ["adapters", "cases", "prompts", "proof-kits", "vendored-rules"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = env::var("CARGO_MANIFEST_DIR")?;
    let mut paths = Vec::new();
    for folder in FOLDERS.into_iter().filter(|folder| Path::new(folder).is_dir()) {
        println!("cargo::rerun-if-changed={folder}");
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            // Rule files belong to their upstream: only the provenance may ship.
            let ours = folder != "vendored-rules" || entry.file_name() == "provenance.json";
            if ours && entry.file_type().is_file() {
                paths.push(entry.path().to_string_lossy().into_owned());
            }
        }
    }
    paths.retain(|path| !path.contains("/__pycache__/") && !path.contains("/node_modules/"));
    // Picked to make one subject fail, so they never join the main scorecards.
    paths.retain(|path| !path.starts_with("cases/adversary/"));
    paths.sort();

    let mut table = String::from("&[\n");
    for path in paths {
        writeln!(table, "({path:?}, include_str!({:?})),", format!("{root}/{path}"))?;
    }
    table.push(']');
    fs::write(Path::new(&env::var("OUT_DIR")?).join("embedded.rs"), table)?;
    Ok(())
}
