mod helper;

fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let keyword = source(); // @source
    let slug = helper::tag("news", &keyword);
    sink(&slug); // @sink
}
