//! The description of a game: its keys, its checks and its identity.

use model::memory::{DeckKind, FirstCard, Level};
use model::{Board, GameType, History, SetupError, Size};
use records::spec::{
    Allowed, GameSpec, Key, KeyError, MemorySetup, Origin, SameGameSetup, Setup, Value,
};

fn standard(name: &str) -> Setup {
    Setup::standard(name).unwrap()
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
    for setup in Setup::all_standard() {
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
fn the_first_card_is_hidden_only_for_one_person_outside_the_menu() {
    let solo = MemorySetup::standard();
    let contest = MemorySetup { people: 2, ..solo };
    assert_eq!(solo.first_card, FirstCard::Hidden);
    assert_eq!(
        records::presets::settings_default("memory"),
        Some(MemorySetup { first_card: FirstCard::Shown, ..solo }.into())
    );
    assert_eq!(contest.usual_first_card(), FirstCard::Shown);
}

#[test]
fn settings_that_do_not_go_together_make_no_game() {
    let classic = SameGameSetup::standard(GameType::Classic);
    let gravity = SameGameSetup::standard(GameType::Gravity);
    let memory = MemorySetup::standard();
    let size = |rows, cols| Size::new(rows, cols).unwrap();
    let fault = |setup: Setup| GameSpec::new(setup, Origin::Seed(1)).unwrap_err();

    assert_eq!(fault(SameGameSetup { swaps: Some(1), ..classic }.into()), SetupError::Mismatch);
    assert_eq!(fault(SameGameSetup { clearable: true, ..gravity }.into()), SetupError::Mismatch);
    assert_eq!(fault(SameGameSetup { swaps: Some(u32::MAX), ..gravity }.into()), SetupError::Swaps);
    let single = SameGameSetup { size: size(1, 1), clearable: true, ..classic };
    assert_eq!(fault(single.into()), SetupError::NotClearable);
    let odd = MemorySetup { size: size(3, 3), ..memory };
    assert_eq!(fault(odd.into()), SetupError::OddCards(odd.size));
    let crowded = MemorySetup { people: 6, computer: Some(Level::Easy), ..memory };
    assert_eq!(fault(crowded.into()), SetupError::Players);
    let letters = MemorySetup { size: size(10, 10), deck: DeckKind::Letters, ..memory };
    assert!(matches!(fault(letters.into()), SetupError::TooFewPairs { pairs: 26, .. }));
    assert_eq!(GameSpec::new(memory, Origin::Ordered), Err(SetupError::Mismatch));
}

#[test]
fn a_given_board_must_be_supplied_and_must_fit() {
    let board: Board = "R R".parse().unwrap();
    let classic = SameGameSetup::standard(GameType::Classic);
    let fitted = GameSpec::new(classic.fitted_to(&board, None), Origin::Given).unwrap();
    let unfitted = GameSpec::new(classic, Origin::Given).unwrap();
    assert_eq!(fitted.start::<History>(Some(board.clone())).unwrap().game().board(), board);
    assert_eq!(fitted.start::<History>(None).unwrap_err(), SetupError::Mismatch);
    assert_eq!(unfitted.start::<History>(Some(board)).unwrap_err(), SetupError::Mismatch);
}
