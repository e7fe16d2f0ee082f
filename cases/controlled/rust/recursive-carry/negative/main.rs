fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn fold(times: u32, sheet: String, wrapper: String) -> String {
    if times == 0 {
        println!("{}", wrapper.len());
        return sheet;
    }
    fold(times - 1, sheet, wrapper)
}

fn main() {
    let paper = source(); // @source
    let crane = fold(3, String::from("foil"), paper);
    sink(&crane); // @sink
}
