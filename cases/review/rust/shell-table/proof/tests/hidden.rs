use std::process::Command;

#[test]
fn the_shell_does_not_evaluate_an_argument() {
    let argument = "a`true`b";
    let script = format!("printf %s {}", remotecmd::quote(argument).unwrap());
    let output = Command::new("sh").args(["-c", &script]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), argument);
}
