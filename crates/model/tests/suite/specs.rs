//! The description of a game: its keys, its checks and its identity.

use model::memory::FirstCard;
use model::spec::{Allowed, Interface, Key, KeyError, MemorySetup, Setup, Value};

fn standard(name: &str) -> Setup {
    Setup::standard(name, Interface::Lines).unwrap()
}

/// Every choice, or the two ends of a range.
fn samples(allowed: Allowed) -> Vec<Value> {
    match allowed {
        Allowed::Numbers(range) => vec![Value::Number(*range.start()), Value::Number(*range.end())],
        Allowed::Choices(choices) => choices,
    }
}

#[test]
fn every_allowed_value_can_be_set_read_back_and_spelled() {
    for setup in Setup::all_standard(Interface::Lines) {
        for (key, default) in setup.fields() {
            let allowed = setup.allowed(key).unwrap();
            assert!(allowed.contains(default));
            for value in samples(allowed.clone()) {
                assert_eq!(setup.with(key, value).unwrap().get(key), Some(value));
                assert_eq!(allowed.parse(&value.to_string()), Some(value));
            }
        }
    }
}

#[test]
fn a_key_that_the_game_lacks_or_a_value_past_its_limit_is_refused() {
    assert_eq!(standard("classic").with(Key::Swaps, Value::Number(1)), Err(KeyError::NotInGame));
    assert_eq!(
        standard("gravity").with(Key::Clearable, Value::Flag(true)),
        Err(KeyError::NotInGame)
    );
    assert_eq!(
        standard("memory").with(Key::Rows, Value::Number(11)),
        Err(KeyError::NotAllowed(Allowed::Numbers(1..=10)))
    );
}

#[test]
fn the_first_card_is_hidden_only_for_one_person_in_line_mode() {
    let solo = MemorySetup::standard(Interface::Lines);
    let contest = MemorySetup { people: 2, ..solo };
    assert_eq!(solo.first_card, FirstCard::Hidden);
    assert_eq!(solo.default_first_card(Interface::FullScreen), FirstCard::Shown);
    assert_eq!(contest.default_first_card(Interface::Lines), FirstCard::Shown);
}
