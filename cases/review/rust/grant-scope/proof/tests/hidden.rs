use grants::{allowed, Access, Scope};

#[test]
fn a_grant_stays_in_its_project() {
    let grant = Scope {
        organisation: 1,
        project: 10,
        access: Access::Write,
    };
    assert!(!allowed(
        &[grant],
        &Scope {
            project: 11,
            ..grant
        }
    ));
}
