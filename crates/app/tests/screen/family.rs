//! Memory at the family table: double clicks, marks, shapes, the sides of a pair, and the ending.

use app::full_screen::Opening;
use model::Size;
use model::memory::{Deck, DeckKind, FirstCard, Level, MemoryBoard, MemoryGame, Players};
use records::record::AnyRecord;
use scene::Target;

use crate::player::Player;
use crate::world::{World, cards, contest, ordered};

/// Each value in order, twice over.
fn game(rows: usize, cols: usize, deck: Deck) -> MemoryGame {
    let board = MemoryBoard::new(Size::new(rows, cols).unwrap()).unwrap();
    MemoryGame::new(board, FirstCard::Shown).with_deck(deck, 1).unwrap()
}

fn own(rows: usize, cols: usize, text: &str) -> MemoryGame {
    game(rows, cols, decks::read_deck(text.as_bytes(), &Default::default()).unwrap().deck)
}

fn shapes_for_two(rows: usize, cols: usize) -> AnyRecord {
    let players = Players::new(&["Ann", "Ben"], None).unwrap();
    cards(game(rows, cols, Deck::built_in(DeckKind::Shapes)).with_players(players, 1))
}

/// What is drawn on the cards.
fn board(player: &Player) -> Vec<String> {
    let is_card = |x, y| matches!(player.target((x, y)), Some(Target::Cell(_)));
    let places = player.buffer.area.positions().filter(|place| is_card(place.x, place.y));
    places.map(|place| player.buffer[place].symbol().to_string()).collect()
}

#[test]
fn a_double_click_on_a_turn_s_last_card_spends_no_pick() {
    let mut player = Player::new(contest(DeckKind::Letters, 2, None));
    player.click_cell(1, 1).click_cell(1, 2).wait(400).click_cell(1, 2).wait(400).click_cell(1, 2);
    player.sees("No match.").sees("Ben's turn").has_saved("1 1, 1 2");
    player.wait(700).click_cell(1, 2).has_saved("1 1, 1 2, 1 2");
}

#[test]
fn a_double_click_does_not_hurry_the_computer() {
    let mut player = Player::new(contest(DeckKind::Letters, 1, Some(Level::Easy)));
    player.click_cell(1, 1).click_cell(1, 2).wait(100).click_cell(1, 2).has_saved("1 1, 1 2");
}

#[test]
fn a_quick_third_click_on_another_card_starts_the_next_turn() {
    let mut player = Player::new(ordered(2, 3, FirstCard::Shown));
    player.click_cell(1, 1).click_cell(1, 2).click_cell(1, 1).click_cell(1, 2);
    player.has_saved("1 1, 1 2, 1 1, 1 2");
}

#[test]
fn shapes_fill_their_cards_at_every_level() {
    let mut normal = Player::new(shapes_for_two(4, 4));
    let mut huge = Player::new(shapes_for_two(6, 8));
    normal.keys("1 1 3 1⏎1 2 2 3⏎");
    huge.keys("1 1 4 1⏎1 2 2 3⏎");
    insta::assert_snapshot!(normal.text() + &huge.text());
}

#[test]
fn six_players_all_have_large_counts_and_their_whole_tally_at_80_by_24() {
    let players = Players::numbered(6, None).unwrap();
    let players = players.with_head_start(&"Player 6=1".parse().unwrap()).unwrap();
    let game = game(2, 2, Deck::built_in(DeckKind::Shapes)).with_players(players, 1);
    let mut player = Player::new(cards(game));
    let start = player.text();
    insta::assert_snapshot!(start + &player.keys("1 1 2 1⏎1 2 2 2⏎").text());
}

#[test]
fn an_animal_is_drawn_once() {
    let mut player = Player::new(contest(DeckKind::Animals, 2, None));
    let drawn = board(player.keys("⏎"));
    assert_eq!(drawn.iter().filter_map(|cell| model::memory::animal_name(cell)).count(), 1);
}

#[test]
fn the_winner_s_ending_covers_no_card() {
    let world = World::default();
    let mut player = Player::open(&world, Opening::game(world.start(shapes_for_two(2, 2))), true);
    player.keys("1 1 2 1⏎1 2⏎").click_cell(2, 2).wait(200).click_cell(2, 2).wait(600);
    let celebrating = player.text();
    let cards = board(&player);
    assert_ne!(player.wait(2000).text(), celebrating);
    assert_eq!(board(&player), cards);
    insta::assert_snapshot!(player.text());
}

#[test]
fn fronts_and_backs_differ_face_down_unless_the_computer_plays() {
    let words = own(2, 3, "dog,chien\ntaxi,taxi\nsun,soleil");
    let mut player = Player::new(cards(words.clone()));
    assert_eq!(player.text().matches("front").count(), 3);
    assert_eq!(player.text().matches("back").count(), 3);
    // The top row is a back, a front and a back, so the hint passes over its first card.
    player.keys("1 3⏎h").sees("Hint: 1 2");

    let players = Players::numbered(1, Some(Level::Easy)).unwrap();
    let without_sides = [
        words.with_players(players, 1),
        own(2, 3, "dog\ntaxi\nsun"),
        game(2, 3, Deck::built_in(DeckKind::Sums)),
    ];
    for game in without_sides {
        let text = Player::new(cards(game)).text();
        assert!(!text.contains("front") && !text.contains('≈'), "{text}");
    }
}

#[test]
fn a_word_is_not_split_while_a_wider_card_would_hold_it() {
    for word in ["grandfather", "Schmetterlinge"] {
        let deck: String = ('a'..='h').map(|end| format!("{}{end}\n", &word[1..])).collect();
        let mut player = Player::new(cards(own(4, 4, &deck)));
        assert!(board(player.keys("⏎")).concat().contains(&word[1..]), "{}", player.text());
    }
    let word = "Donaudampfschifffahrtsgesellschaftskapitän";
    let mut player = Player::new(cards(own(1, 2, word)));
    assert!(board(player.resize(200, 55).keys("⏎")).concat().contains(word));
}

#[test]
fn the_status_line_has_the_whole_face_of_a_found_card_under_the_cursor() {
    let end = "word ".repeat(40) + "and the end";
    let mut player = Player::new(cards(own(2, 2, &format!("one {end}\ntwo {end}"))));
    player.resize(80, 16).keys("1 1 2 1⏎→");
    assert!(!player.text().contains("the end"));
    player.keys("←").sees("the end\".");
}

#[test]
fn long_words_and_names_are_drawn_in_any_window() {
    let deck = format!("{},犬\nSchmetterling,{}", "x".repeat(2000), "猫".repeat(99));
    let players = Players::new(&["さくら".repeat(10), "\u{301}".into()], None).unwrap();
    let mut player = Player::new(cards(own(2, 2, &deck).with_players(players, 1)));
    for keys in ["⏎→⏎", "1 1 2 1⏎→", "1 2 2 2⏎"] {
        player.resize(80, 24).keys(keys);
        for width in [24, 25, 31, 57, 58, 59, 78, 467] {
            for height in [17, 19, 23, 31, 40, 145] {
                player.resize(width, height).sees("Quit");
            }
        }
    }
    assert!(player.game().progress.finished);
}
