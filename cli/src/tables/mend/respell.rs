//! Writes the name of one error in the way that a text writes another's.

#[derive(Clone, Copy)]
enum Case {
    Upper,
    Lower,
    Title,
}

/// The letter case of the first word, and that of the others.
const CASES: [(Case, Case); 5] = [
    (Case::Upper, Case::Upper),
    (Case::Lower, Case::Lower),
    (Case::Title, Case::Title),
    (Case::Lower, Case::Title),
    (Case::Title, Case::Lower),
];

const SEPARATORS: [&str; 4] = ["_", "", " ", "-"];

/// `text` with the name `new` where it has the name `old`. Both are names of the Khronos headers.
pub fn respell(text: &str, old: &str, new: &str) -> Option<String> {
    for cases in CASES {
        for separator in SEPARATORS {
            let spelled = spell(old, cases, separator);
            if text.contains(&spelled) {
                return Some(text.replace(&spelled, &spell(new, cases, separator)));
            }
        }
    }
    None
}

fn spell(name: &str, (first, others): (Case, Case), separator: &str) -> String {
    let mut words = Vec::new();
    for word in name.trim_start_matches("CL_").split('_') {
        words.push(match if words.is_empty() { first } else { others } {
            Case::Upper => word.to_owned(),
            Case::Lower => word.to_lowercase(),
            Case::Title => word[..1].to_owned() + &word[1..].to_lowercase(),
        });
    }
    words.join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_new_name_takes_the_style_and_the_surroundings_of_the_old() {
        for (old, new) in [
            ("error: CL_INVALID_VALUE\\n", Some("error: CL_MAP_FAILURE\\n")),
            ("kInvalidValue", Some("kMapFailure")),
            ("invalidValue", Some("mapFailure")),
            ("Invalid value.", Some("Map failure.")),
            (":invalid-value", Some(":map-failure")),
            ("Bad value", None),
        ] {
            assert_eq!(respell(old, "CL_INVALID_VALUE", "CL_MAP_FAILURE").as_deref(), new);
        }
    }
}
