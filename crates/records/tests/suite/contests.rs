//! Memory for several players, and the computer.

use model::memory::{FirstCard, Level, MemoryBoard, MemoryGame, MemoryHint, Pick, Players};
use model::{Position, SetupError, Size};
use records::record::{AnyRecord, Record, Timestamp};
use records::spec::{GameSpec, MemorySetup, Origin};

fn against(level: Level, size: (usize, usize), first_card: FirstCard, seed: u64) -> MemoryGame {
    let solo = MemorySetup::solo(Size::new(size.0, size.1).unwrap(), first_card);
    MemorySetup { computer: Some(level), ..solo }.deal(seed).unwrap()
}

/// The computer's card, or that of a person who forgets nothing and always tries a new one.
fn next_card(game: &mut MemoryGame) -> Option<Position> {
    if game.is_computers_turn() { game.computer_pick() } else { game.hint().map(MemoryHint::card) }
}

fn players_of(game: &MemoryGame) -> Players {
    game.table().players().unwrap().clone()
}

/// Picks the two cards of a turn, and returns who has the next.
fn play_turn(game: &mut MemoryGame, first: Position, second: Position) -> usize {
    game.pick(first).unwrap();
    game.pick(second).unwrap();
    players_of(game).turn()
}

#[test]
fn a_match_goes_again_and_the_starter_rotates() {
    const ANN: usize = 0;
    const BEN: usize = 1;
    let at = Position::typed;
    // 1 2 3
    // 1 2 3
    let board = MemoryBoard::new(Size::new(2, 3).unwrap()).unwrap();
    let players = Players::new(&["Ann", "Ben", "Cy"], None).unwrap();
    let mut game = MemoryGame::new(board, FirstCard::Shown).with_players(players, 0);

    assert_eq!(play_turn(&mut game, at(1, 1), at(2, 1)), ANN);
    assert_eq!(play_turn(&mut game, at(1, 2), at(1, 3)), BEN);
    assert_eq!(play_turn(&mut game, at(1, 2), at(2, 2)), BEN);
    assert_eq!(play_turn(&mut game, at(1, 3), at(2, 3)), BEN);
    let players = players_of(&game);
    assert_eq!(players.pairs(), [1, 2, 0]);
    assert_eq!(players.leader(), Some(BEN));
    assert_eq!(players.taker(at(2, 1)), Some(ANN));

    // The second game is not finished, so only the first counts and moves the start on.
    let third_game = game.reshuffled(1).reshuffled(2);
    let players = players_of(&third_game);
    assert_eq!(players.turn(), BEN);
    assert_eq!(players.wins(), [0, 1, 0]);
    assert_eq!(players.leader(), None);
}

#[test]
fn a_head_start_counts_for_the_winner_and_is_saved_and_carried_on() {
    let at = Position::typed;
    let players = Players::new(&["Ann", "Ben"], None).unwrap();
    let players = players.with_head_start(&"ben = 2".parse().unwrap()).unwrap();
    let board = MemoryBoard::new(Size::new(1, 2).unwrap()).unwrap();
    let mut game = MemoryGame::new(board, FirstCard::Shown).with_players(players, 0);
    play_turn(&mut game, at(1, 1), at(1, 2));
    assert_eq!(players_of(&game).pairs(), [1, 2]);
    assert_eq!(players_of(&game).wins(), [0, 1]);
    assert_eq!(players_of(&game.reshuffled(1)).pairs(), [0, 2]);

    let spec = GameSpec::new(MemorySetup::of(&game), Origin::Given).unwrap();
    let text = Record::new(spec, Timestamp::UNIX_EPOCH, game).to_string();
    assert!(text.starts_with("samegame record 3\n") && text.contains("\nhead start: 0 2\n"));
    assert_eq!(AnyRecord::parse(text.as_bytes()).unwrap().to_string(), text);
    for bad in ["2", "0 51", "0 -1"] {
        let damaged = text.replace("start: 0 2", &format!("start: {bad}"));
        let error = AnyRecord::parse(damaged.as_bytes()).unwrap_err().to_string();
        assert!(error.contains("not a valid value for 'head start'"), "{error}");
    }
}

#[test]
fn a_head_start_is_checked() {
    let pairs = |text: &str| {
        let players = Players::numbered(2, Some(Level::Easy))?.with_head_start(&text.parse()?)?;
        Ok(players.pairs())
    };
    assert_eq!(pairs("computer=1, Player 2=50,"), Ok(vec![0, 50, 1]));
    for bad in ["Computer", "=2", "Computer=-1", "Computer=51", "Computer=1.5"] {
        assert_eq!(pairs(bad), Err(SetupError::HeadStart(bad.into())));
    }
    assert_eq!(pairs("Computer=1,computer=2"), Err(SetupError::TwoHeadStarts("computer".into())));
    let stranger = pairs("Ann=1").unwrap_err().to_string();
    assert_eq!(stranger, "'Ann' is not one of the players: Player 1, Player 2, Computer");
}

#[test]
fn names_are_checked() {
    assert_eq!(Players::new(&["Ann"], None), Err(SetupError::Players));
    assert_eq!(Players::numbered(6, Some(Level::Easy)), Err(SetupError::Players));
    for names in [["Ann", " ann"], ["Ann", "\n"], ["Ann", "computer"], ["Ann", &"x".repeat(31)]] {
        assert!(matches!(Players::new(&names, Some(Level::Easy)), Err(SetupError::Name(_))));
    }
}

/// The pairs by which the computer leads that person, on average.
fn average_lead(level: Level) -> f64 {
    const GAMES: u64 = 2000;
    let mut total = 0.0;
    for seed in 0..GAMES {
        let mut game = against(level, (4, 4), FirstCard::Shown, seed);
        while let Some(card) = next_card(&mut game) {
            game.pick(card).unwrap();
        }
        let [person, computer] = players_of(&game).pairs()[..] else { panic!("two players") };
        total += computer as f64 - person as f64;
    }
    total / GAMES as f64
}

#[test]
fn each_level_beats_the_one_below_and_perfect_leads_as_calculated() {
    let leads: Vec<_> = Level::ALL.iter().copied().map(average_lead).collect();
    assert!(leads.is_sorted(), "{leads:?}");
    let perfect = leads.last().unwrap();
    assert!((perfect - 1.15).abs() < 0.3, "{leads:?}");
}

#[test]
fn perfect_never_turns_two_known_cards_that_differ() {
    for seed in 0..40 {
        let first_card = if seed % 2 == 0 { FirstCard::Shown } else { FirstCard::Hidden };
        let rows = 1 + seed as usize % 10;
        let mut game = against(Level::Perfect, (rows, 6), first_card, seed);
        while let Some(card) = next_card(&mut game) {
            let is_by_computer = game.is_computers_turn();
            let pick = game.pick(card).unwrap();
            if is_by_computer && pick == Pick::Miss {
                let (earlier, turn) = game.picks().split_last_chunk::<2>().unwrap();
                assert!(turn.iter().any(|card| !earlier.contains(card)));
            }
        }
    }
}

/// The first four picks on one row of `values`, where the person takes the cards from the left.
fn opening(level: Level, values: [u16; 8]) -> Vec<Position> {
    let board = MemoryBoard::with_values(Size::new(1, 8).unwrap(), &values).unwrap();
    let players = Players::numbered(1, Some(level)).unwrap();
    let mut game = MemoryGame::new(board, FirstCard::Hidden).with_players(players, 5);
    for col in 0..4 {
        let card = game.computer_pick().unwrap_or(Position::new(0, col));
        game.pick(card).unwrap();
    }
    game.picks().to_vec()
}

#[test]
fn the_computer_s_choice_does_not_depend_on_unseen_cards() {
    for &level in Level::ALL {
        // The two rows differ in all but the two cards that the person turns.
        let on_one_row = opening(level, [1, 2, 1, 2, 3, 3, 4, 4]);
        let on_the_other = opening(level, [1, 2, 4, 3, 2, 4, 3, 1]);
        assert_eq!(on_one_row, on_the_other);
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
        assert_eq!(resumed.game.computer_pick(), game.computer_pick());
        assert_eq!(resumed.game.table(), game.table());
    }
}
