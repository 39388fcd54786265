//! Learning games, and their decks in the menu and the statistics.

use app::full_screen::Opening;
use app::session::{AnySession, Session, deck_statistics};
use decks::{DeckOptions, read_deck};
use model::Size;
use model::memory::{FirstCard, MemoryBoard, MemoryGame};
use records::learning::DeckFile;
use records::record::AnyRecord;
use records::settings::Settings;

use crate::player::Player;
use crate::world::{World, cards, shift_clock};

const FRENCH: &str = "dog,chien\n猫,cat\nsun,soleil\nsea,mer\nsky,ciel";
const MISS: &str = "1 1 1 2⏎2 1 1 3⏎";
const MATCHES: &str = "1 1 2 1⏎1 2 2 2⏎1 3 2 3⏎";
const HOUR: i64 = 60 * 60;

/// The board has two rows, and each of its three columns is a pair.
fn learn(world: &World, path: &str, text: &str) -> Player {
    let deck = read_deck(text.as_bytes(), &Default::default()).unwrap().deck;
    world.store.decks.borrow_mut().insert(path.into(), text.into());
    let board = MemoryBoard::new(Size::new(2, 3).unwrap()).unwrap();
    let game = MemoryGame::new(board, FirstCard::Shown).with_deck(deck, 1).unwrap();
    let AnyRecord::Memory(record) = cards(game) else { unreachable!() };
    let file = DeckFile::new(path.into(), DeckOptions::default());
    world.ports().remember_deck(&file, 0);
    let session = Session::learn(&world.ports(), record, file).unwrap();
    Player::open(world, Opening::game(AnySession::Memory(session)), false)
}

#[test]
fn the_pairs_are_listed_before_and_after_each_game() {
    let mut player = learn(&World::default(), "/french.csv", FRENCH);
    let before = player.resize(80, 14).text();
    let after = player.keys("x").keys(MISS).keys(MATCHES).text();
    insta::assert_snapshot!([before, after, player.keys("n").text()].concat());
}

#[test]
fn a_game_that_is_resumed_gives_no_second_look() {
    let world = World::default();
    learn(&world, "/french.csv", FRENCH).keys("⏎").keys(MISS).keys("n").sees("Turns").keys("1 1⏎");
    let resumed = AnySession::resume_latest(&world.ports()).unwrap();
    Player::open(&world, Opening::game(resumed), false).sees("Turns");
}

#[test]
fn long_faces_can_be_read_whole_in_any_window() {
    let long = "word ".repeat(100);
    let mut player =
        learn(&World::default(), "/long", &format!("a,b\nc,d\nz {long},{long}{long}last"));
    for is_report in [false, true] {
        for (width, height) in [(24, 14), (40, 14), (80, 14)] {
            player.resize(width, height).keys(&"↑".repeat(150)).sees("Down for more");
            player.keys(&"⇟".repeat(50)).sees("last");
        }
        if !is_report {
            player.keys("⏎").keys(MATCHES).sees("You met 3 new pairs.");
        }
    }
}

#[test]
fn the_menu_offers_the_last_decks_with_what_is_due() {
    let world = World::default();
    learn(&world, "/french.csv", FRENCH).keys("⏎").keys(MISS).keys(MATCHES);
    learn(&world, "/sums.txt", "1+1,2\n1+2,3\n2+2,4").keys("⏎").keys(MATCHES);
    let menu = || Player::open(&world, Opening::Menu, false);
    menu().sees("[sums.txt: 0 due] french.csv: 0 due");
    shift_clock(24 * HOUR);
    menu().sees("> Learn").keys("→").sees("[french.csv: 3 due]").keys("⏎").sees("What is");
    menu().click_text("french.csv").sees("What is");

    world.store.decks.borrow_mut().remove("/sums.txt");
    menu().keys("←⏎").sees("[sums.txt: gone]").sees("/sums.txt is gone.");
}

#[test]
fn the_chosen_row_of_the_menu_stays_chosen_when_a_deck_appears_below_it() {
    let world = World::default();
    let mut menu = Player::open(&world, Opening::Menu, false);
    menu.history("Scores");
    learn(&world, "/french.csv", FRENCH).keys("⏎").keys(MATCHES);
    menu.keys("⎋").sees("french.csv").sees("> History");
}

#[test]
fn the_statistics_list_the_decks() {
    let world = World::default();
    learn(&world, "/french.csv", FRENCH).keys("⏎").keys(MISS).keys(MATCHES);
    let mut player = Player::open(&world, Opening::Statistics(None), false);
    player.sees("french.csv: 3 of 5 pairs seen, 0 learned, 0 due.");
    player.keys("d").sees("french.csv      5     3        0    0");
    player.keys("⏎").sees("Nothing is due today.").keys("n").sees("Learn these").sees("sky");
}

#[test]
fn the_menu_opens_a_deck_by_its_path_and_shows_it_first() {
    let world = World::default();
    let words = "sv;pl;en\nhund;pies;dog\nkatt;kot;cat";
    world.store.decks.borrow_mut().insert("/words".into(), words.into());
    let mut player = Player::open(&world, Opening::Menu, false);
    player.click_text("memory").click_text("Own deck").keys("/word⏎").sees("there is no such file");
    player.keys("s⏎").sees("sv  =  pl").select("Back").keys("→").select("Header").keys("→");
    insta::assert_snapshot!(player.text());
    player.keys("⏎").sees("hund  =  dog");
    let options = &world.ports().settings().decks[0].file.options;
    assert_eq!((options.columns.clone(), options.header), ("1,3".parse().ok(), Some(true)));
}

/// The sitting of the day after the first, which asks for dog, 猫 and sun.
fn second_day(world: &World) -> Player {
    learn(world, "/french.csv", FRENCH);
    shift_clock(24 * HOUR);
    learn(world, "/french.csv", FRENCH)
}

/// Clicks on a choice after the time that it takes to read a question.
fn choose<'a>(player: &'a mut Player, back: &str) -> &'a mut Player {
    player.wait(1000).click_text(back)
}

#[test]
fn all_that_is_due_is_asked_before_one_board_of_the_missed_and_the_new() {
    let world = World::default();
    let mut player = second_day(&world);
    let question = player.keys("⏎").sees("What is 'dog'?").text();
    choose(&mut player, "chien").sees("Your last answer was right.").sees("2 of 3");
    let wrong = choose(&mut player, "soleil").text();
    insta::assert_snapshot!(question + &wrong);
    player.keys("xz").sees("Put aside").keys("x").sees("Learn these pairs");
    assert!(!player.sees("猫").sees("sea").sees("sky").text().contains("dog"));
    let board = player.keys("⏎h").text();
    assert!(!board.contains("Best") && !board.contains("Seed"), "{board}");
    player.keys(MATCHES).sees("You knew 2 of 3 pairs, and met 2 new pairs.").sees("2 learned");
    player.sees("due in 120 days").sees("That is all for today.");
    assert_eq!(world.headers().len(), 2);
}

#[test]
fn a_sitting_that_is_left_loses_no_answer_and_no_missed_pair() {
    let world = World::default();
    second_day(&world).keys("0q");
    let mut menu = Player::open(&world, Opening::Menu, false);
    assert!(!menu.sees("french.csv: 2 due").text().contains("Continue"));
    menu.keys("⏎").sees("1 of 2");
    choose(&mut menu, "cat");
    choose(&mut menu, "soleil").sees("dog  =  chien").keys("⏎").sees("memory  2x3");
}

#[test]
fn without_a_miss_or_a_new_pair_there_is_no_board() {
    let world = World::default();
    learn(&world, "/three", "a,one\nb,two\nc,three");
    shift_clock(24 * HOUR);
    let mut player = learn(&world, "/three", "a,one\nb,two\nc,three");
    for back in ["one", "two", "three"] {
        choose(&mut player, back);
    }
    player.sees("You knew 3 of 3 pairs.").keys("u").sees("What is 'c'?");
    player.keys("0x").sees("c  =  three").keys("⏎").sees("memory  1x2");
}

#[test]
fn u_takes_back_each_answer_and_a_stray_z() {
    let world = World::default();
    let mut player = second_day(&world);
    choose(&mut player, "chien").keys("z").sees("Put aside");
    assert_eq!(progress(&world), Some([5, 3, 2]));
    player.keys("u").sees("What is '猫'?").keys("u").sees("What is 'dog'?").sees("1 of 3");
    assert_eq!(progress(&world), Some([5, 3, 0]));
    assert!(!player.text().contains("Undo"));
}

#[test]
fn a_key_that_is_struck_twice_answers_once() {
    let mut player = second_day(&World::default());
    player.keys("0").wait(120).keys("0").sees("'dog' is 'chien'.");
    player.wait(1000).keys("0").wait(120).keys("0").sees("2 of 3").sees("0 I do not know");
    player.wait(400).keys("0").sees("0 I do not know").wait(400).keys("0").sees("'猫' is 'cat'.");
}

#[test]
fn a_long_choice_can_be_read_whole_and_the_help_opens() {
    let world = World::default();
    let long = "word ".repeat(390);
    let deck = format!("a,{long}first\nb,{long}second\nc,{long}third");
    learn(&world, "/long", &deck);
    shift_clock(24 * HOUR);
    let mut player = learn(&world, "/long", &deck);
    let seen = String::from_iter((0..6).map(|_| player.keys("⇟").text()));
    assert!(["first", "second", "third", "do not know"].iter().all(|end| seen.contains(end)));
    player.keys("?").sees("Each pair that is due is asked once.").sees("aside for 120 days");
}

#[test]
fn a_deck_that_has_nothing_to_ask_is_played_as_a_game() {
    let world = World::default();
    world.store.decks.borrow_mut().insert("/words".into(), "dog\ncat\nsun".into());
    preview(&world).keys("⏎").sees("Turns");
}

#[test]
fn a_column_is_chosen_by_its_name_which_can_be_read_whole() {
    let world = World::default();
    let name = "the word as it is said in the north of the country, and how it is spelled there";
    let words = format!("front;back;{name};German\ndog;chien;kien;Hund\nsun;soleil;solel;Sonne");
    world.store.decks.borrow_mut().insert("/words".into(), words);
    let mut player = preview(&world);
    player.select("Back").keys("→");
    player.sees("the north of the country").sees("there'.");
    player.keys(":Dutch⏎").sees("No column has").keys(":german⏎").sees("dog  =  Hund");
}

#[test]
fn the_path_may_be_a_dropped_file() {
    let world = World::default();
    world.store.decks.borrow_mut().insert("/a b's.csv".into(), FRENCH.into());
    for typed in
        ["/a b's.csv", r"/a\ b\'s.csv ", "\"/a b's.csv\"", r"'/a b'\''s.csv'", "/x∅/y/z⌧⌧a b's.csv"]
    {
        let mut player = Player::open(&world, Opening::Menu, false);
        player.click_text("memory").click_text("Own deck").keys(typed).keys("⏎").sees("chien");
    }
}

#[test]
fn with_vi_keys_k_moves_up_and_puts_nothing_aside() {
    let world = World::default();
    world.store.settings.replace(Some(Settings { vi_keys: true, ..Settings::default() }));
    learn(&world, "/french.csv", FRENCH);
    shift_clock(24 * HOUR);
    learn(&world, "/french.csv", FRENCH).keys("k").sees("What is 'dog'?").sees("> 0");
}

#[test]
fn no_message_covers_a_pair_or_a_card() {
    let long = "word ".repeat(300);
    let mut player =
        learn(&World::default(), "/long", &format!("a {long},b {long}\nc {long},d {long}\ne,f"));
    player.keys("⏎1 1 1 2⏎");
    let (_, last_row) = player.cell(2, 3);
    let text = player.text();
    assert!(
        text.lines()
            .position(|line| line.contains("\"a word"))
            .or(text.lines().position(|line| line.contains("word word word word word word")))
            .unwrap()
            > last_row.into(),
        "{text}"
    );
}

/// The pairs, the seen and the learned of the player's last deck.
fn progress(world: &World) -> Option<[usize; 3]> {
    let deck = deck_statistics(&world.ports(), None).into_iter().next()?;
    Some([deck.pairs.unwrap(), deck.counts.seen, deck.counts.learned])
}

#[test]
fn answers_stay_with_whoever_gave_them() {
    let ben = World::default();
    let ann = ben.named("Ann");
    learn(&ann, "/french.csv", FRENCH);
    shift_clock(24 * HOUR);
    let mut anns = learn(&ann, "/french.csv", FRENCH);
    choose(&mut anns, "chien").keys("q");
    let latest = ann.ports().store.list(None).into_iter().max_by_key(|entry| entry.header.started);
    let path = latest.unwrap().path;

    let resumed = AnySession::resume(&ben.ports(), &path).unwrap();
    let mut bens = Player::open(&ben, Opening::game(resumed), false);
    choose(bens.sees("What is '猫'?"), "cat");
    choose(&mut bens, "soleil").keys("⏎");
    assert_eq!([progress(&ann), progress(&ben)], [Some([5, 5, 3]), None]);
}

/// Opens `/words` from the menu, and presses `keys` on its preview.
fn preview(world: &World) -> Player {
    let mut player = Player::open(world, Opening::Menu, false);
    player.click_text("memory").click_text("Own deck").keys("/words⏎");
    player
}

#[test]
fn each_player_keeps_their_own_reading_of_a_deck() {
    let ann = World::default().named("Ann");
    let ben = ann.named("Ben");
    let words = "dog,chien,Hund\nsun,soleil,Sonne\nsea,mer,Meer";
    ann.store.decks.borrow_mut().insert("/words".into(), words.into());
    preview(&ann).keys("⏎").sees("dog  =  chien");
    preview(&ben).select("Back").keys("→⏎").sees("dog  =  Hund");
    assert_eq!([progress(&ann), progress(&ben)], [Some([3, 3, 0]); 2]);
    preview(&ann).sees("dog  =  chien");
    preview(&ben).sees("dog  =  Hund");
    preview(&ann.named("Cy")).sees("dog  =  chien");
}

#[test]
fn rows_that_do_not_fit_what_was_accepted_are_named_and_cost_no_progress() {
    let world = World::default();
    let words = "dog,chien\nsun,soleil\nsea,mer\n";
    world.store.decks.borrow_mut().insert("/words".into(), words.into());
    preview(&world).keys("⏎");
    let longer = format!("{words}a\tb\nc\td\ne\tf\ng\th\n");
    world.store.decks.borrow_mut().insert("/words".into(), longer);
    assert_eq!(progress(&world), Some([3, 3, 0]));
    let mut menu = Player::open(&world, Opening::Menu, false);
    menu.click_text("words").sees("Skipped 4 rows, the first on line 4: another separator");
    let mut menu = Player::open(&world, Opening::Menu, false);
    assert!(!menu.click_text("words").sees("Learn these").text().contains("Skipped"));
}
