//! Memory for several players, and the computer.

use model::memory::{FirstCard, Level, MemoryBoard, MemoryGame, Pick, Players};
use model::record::{AnyRecord, Record, Timestamp};
use model::spec::{GameSpec, MemorySetup, Origin};
use model::{Position, SetupError, Size};

fn against(level: Level, size: (usize, usize), first_card: FirstCard, seed: u64) -> MemoryGame {
    let solo = MemorySetup::solo(Size::new(size.0, size.1).unwrap(), first_card);
    MemorySetup { computer: Some(level), ..solo }.deal(seed).unwrap()
}

/// The computer's card, or that of a person who forgets nothing and always tries a new one.
fn next_card(game: &mut MemoryGame) -> Option<Position> {
    game.computer_pick().or_else(|| Some(game.hint()?.card()))
}

#[test]
fn a_match_goes_again_and_the_starter_rotates() {
    let board = MemoryBoard::new(Size::new(2, 3).unwrap()).unwrap();
    let players = Players::new(&["Ann", "Ben", "Cy"], None).unwrap();
    let mut game = MemoryGame::new(board, FirstCard::Shown).with_players(players, 0);
    let turns = [(1, 1, 2, 1), (1, 2, 1, 3), (1, 2, 2, 2), (1, 3, 2, 3)].map(|(a, b, c, d)| {
        game.pick(Position::typed(a, b)).unwrap();
        game.pick(Position::typed(c, d)).unwrap();
        game.table().players().unwrap().turn()
    });
    let players = game.table().players().unwrap().clone();
    assert_eq!((turns, players.pairs(), players.leader()), ([0, 1, 1, 1], vec![1, 2, 0], Some(1)));
    assert_eq!(players.taker(Position::typed(2, 1)), Some(0));
    let next = game.reshuffled(1).reshuffled(2).table().players().unwrap().clone();
    assert_eq!((next.turn(), next.wins(), next.leader()), (1, vec![0, 1, 0], None));
}

#[test]
fn names_are_checked() {
    assert_eq!(Players::new(&["Ann"], None), Err(SetupError::Players));
    assert_eq!(Players::numbered(6, Some(Level::Easy)), Err(SetupError::Players));
    for names in [["Ann", " ann"], ["Ann", "\n"], ["Ann", "computer"], ["Ann", &"x".repeat(31)]] {
        assert!(matches!(Players::new(&names, Some(Level::Easy)), Err(SetupError::Name(_))));
    }
}

#[test]
fn each_level_beats_the_one_below_and_perfect_leads_as_calculated() {
    let lead = |level, games: u64| {
        let leads = (0..games).map(|seed| {
            let mut game = against(level, (4, 4), FirstCard::Shown, seed);
            while let Some(card) = next_card(&mut game) {
                game.pick(card).unwrap();
            }
            let pairs = game.table().players().unwrap().pairs();
            pairs[1] as f64 - pairs[0] as f64
        });
        leads.sum::<f64>() / games as f64
    };
    let leads: Vec<_> = Level::ALL.iter().map(|&level| lead(level, 2000)).collect();
    assert!(leads.is_sorted() && (leads[3] - 1.15).abs() < 0.3, "{leads:?}");
}

#[test]
fn perfect_never_turns_two_known_cards_that_differ() {
    for (seed, first_card) in (0..40).zip([FirstCard::Shown, FirstCard::Hidden].into_iter().cycle())
    {
        let mut game = against(Level::Perfect, (1 + seed as usize % 10, 6), first_card, seed);
        while let Some(card) = next_card(&mut game) {
            let (by_computer, earlier) = (game.is_computers_turn(), game.picks().to_vec());
            if game.pick(card).unwrap() == Pick::Miss && by_computer {
                let (first, before) = earlier.split_last().unwrap();
                assert!(!before.contains(first) || !before.contains(&card));
            }
        }
    }
}

#[test]
fn the_computer_s_choice_does_not_depend_on_unseen_cards() {
    for &level in Level::ALL {
        let [a, b] = [[1, 2, 1, 2, 3, 3, 4, 4], [1, 2, 4, 3, 2, 4, 3, 1]].map(|values| {
            let board = MemoryBoard::with_values(Size::new(1, 8).unwrap(), &values).unwrap();
            let players = Players::numbered(1, Some(level)).unwrap();
            let mut game = MemoryGame::new(board, FirstCard::Hidden).with_players(players, 5);
            for col in 0..4 {
                game.pick(game.computer_pick().unwrap_or(Position::new(0, col))).unwrap();
            }
            game.picks().to_vec()
        });
        assert_eq!(a, b);
    }
}

#[test]
fn a_resumed_computer_plays_on_as_it_would_have() {
    let mut game = against(Level::Normal, (4, 4), FirstCard::Shown, 3);
    while let Some(card) = next_card(&mut game) {
        game.pick(card).unwrap();
        let spec = GameSpec::new(MemorySetup::of(&game), Origin::Seed(3)).unwrap();
        let text = Record::new(spec, Timestamp::UNIX_EPOCH, game.clone()).to_string();
        let Ok(AnyRecord::Memory(resumed)) = AnyRecord::parse(text.as_bytes()) else {
            panic!("{text}")
        };
        assert_eq!(
            (resumed.game.computer_pick(), resumed.game.table()),
            (game.computer_pick(), game.table())
        );
    }
}
