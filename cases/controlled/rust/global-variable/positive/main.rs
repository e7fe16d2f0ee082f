use std::sync::OnceLock;

fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

static REALM: OnceLock<String> = OnceLock::new();

static SHARD: OnceLock<String> = OnceLock::new();

fn boot() {
    let assigned = source(); // @source
    REALM.set(String::from("europe")).unwrap();
    SHARD.set(assigned).unwrap();
}

fn main() {
    boot();
    sink(SHARD.get().unwrap()); // @sink
}
