fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

#[derive(Default)]
struct Kiosk {
    notice: String,
}

fn main() {
    let mut kiosk = Kiosk::default();
    let bulletin = source(); // @source
    kiosk.notice = String::from("closed");
    kiosk.notice = bulletin;
    sink(&kiosk.notice); // @sink
}
