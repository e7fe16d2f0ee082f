fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let mut motto = source(); // @source
    let mut crest = String::from("lion");
    motto.push('!');
    crest.push('?');
    crest = String::from("retired");
    sink(&motto); // @sink
}
