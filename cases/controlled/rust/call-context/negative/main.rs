fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn own(text: &str) -> String {
    text.to_owned()
}

fn main() {
    let lyric = source(); // @source
    let verse = own(&lyric);
    let chorus = own("la la");
    println!("{}", verse.len());
    sink(&chorus); // @sink
}
