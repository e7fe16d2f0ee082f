//! What an API token may do.

/// From least to most: each level includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

impl Scope {
    fn covers(&self, wanted: &Scope) -> bool {
        let Scope {
            organisation,
            project,
            access,
        } = *self;
        let same_organisation = organisation == wanted.organisation;
        let same_project = project == wanted.project; // @sink
        same_organisation && same_project && access >= wanted.access
    }
}

pub fn allowed(grants: &[Scope], wanted: &Scope) -> bool {
    grants.iter().any(|grant| grant.covers(wanted))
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

    #[test]
    fn write_covers_read_but_not_admin() {
        let grants = [scope(1, 10, Access::Write)];
        assert!(allowed(&grants, &scope(1, 10, Access::Read)));
        assert!(!allowed(&grants, &scope(1, 10, Access::Admin)));
    }
}
