fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let mut inbox = String::from("empty");
    let mut archive = String::from("last year");
    let mut folder = &mut archive;
    folder.push('*');
    folder = &mut inbox;
    *folder = source(); // @source
    sink(&inbox); // @sink
}
