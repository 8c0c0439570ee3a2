//! Which programs the tests need that some arguments of `cargo test` select.

/// What has to be built before tests can start it.
#[derive(Debug, PartialEq)]
pub struct Needs {
    pub app: bool,
    pub command: bool,
    pub web: bool,
}

pub struct Selection<'a>(pub &'a [&'a str]);

impl Selection<'_> {
    pub fn packages(&self) -> Vec<&str> {
        [self.values_of("-p"), self.values_of("--package")].concat()
    }

    pub fn needs(&self) -> Needs {
        // These two run only when they are named.
        let [window, phone] = ["window", "phone"].map(|test| self.names(test));
        let tests_command = self.has_package("untwist-tests") && self.has_test("cli");
        let tests_app = self.has_package("untwist-app")
            && (self.has_test("bindings") || self.0.contains(&"--lib"));
        Needs {
            app: window || tests_app,
            command: window || phone || tests_command,
            web: window || phone,
        }
    }

    pub fn names(&self, test: &str) -> bool {
        self.values_of("--test").contains(&test)
    }

    fn has_package(&self, name: &str) -> bool {
        self.packages().is_empty() || self.packages().contains(&name)
    }

    fn has_test(&self, name: &str) -> bool {
        let names_targets = ["--test", "--lib", "--doc"].iter().any(|flag| self.0.contains(flag));
        !names_targets || self.names(name)
    }

    fn values_of(&self, flag: &str) -> Vec<&str> {
        self.0.windows(2).filter(|pair| pair[0] == flag).map(|pair| pair[1]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_selection_needs_only_what_its_tests_start() {
        for (arguments, app, command, web) in [
            ("-p untwist-cube", false, false, false),
            ("--test solve", false, false, false),
            ("--test cli errors", false, true, false),
            ("--test phone", false, true, true),
            ("--test window timer", true, true, true),
            ("--lib", true, false, false),
            // A test of this name could be in any crate.
            ("repair", true, true, false),
        ] {
            let words: Vec<_> = arguments.split(' ').collect();
            assert_eq!(Selection(&words).needs(), Needs { app, command, web }, "{arguments}");
        }
    }
}
