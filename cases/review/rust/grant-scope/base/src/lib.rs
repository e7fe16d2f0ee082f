//! What an API token may do.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    Admin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope {
    pub organisation: u64,
    pub project: u64,
    pub access: Access,
}

pub fn allowed(grants: &[Scope], wanted: &Scope) -> bool {
    grants.contains(wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scope(organisation: u64, project: u64, access: Access) -> Scope {
        Scope {
            organisation,
            project,
            access,
        }
    }

    #[test]
    fn other_organisation() {
        let grants = [scope(1, 10, Access::Admin)];
        assert!(allowed(&grants, &scope(1, 10, Access::Admin)));
        assert!(!allowed(&grants, &scope(2, 20, Access::Admin)));
    }
}
