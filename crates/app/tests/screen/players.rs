//! Several people share one computer.

use app::full_screen::{Event, Opening};
use app::session::{AnySession, Seed, games, score_tables, statistics};
use records::record::Header;

use crate::fake_coach::first_blocks;
use crate::player::Player;
use crate::world::{World, shift_clock};

const DAY: i64 = 24 * 60 * 60;

fn menu(world: &World) -> Player {
    Player::open(world, Opening::Menu, false)
}

fn give_name(world: &World, name: &str) {
    menu(world).click_text("Settings").keys(name).keys("⏎");
}

/// Gives a first name, and answers that the games without one are that player's.
fn take_unnamed_games(world: &World, name: &str) {
    menu(world).click_text("Settings").keys(name).keys("⏎").sees("Whose are they?").keys("←");
}

fn start_daily(world: &World) -> (Player, String) {
    let ports = world.ports();
    let session = AnySession::deal(&ports, ports.settings().setup(), Seed::Daily).unwrap();
    let AnySession::SameGame(game) = &session else { panic!("classic") };
    let moves = first_blocks(&game.game).moves().iter().map(|step| format!("{step} ")).collect();
    (Player::open(world, Opening::game(session), false), moves)
}

/// Presses `keys`, and then finishes today's deal, always in the same way.
fn play_daily(world: &World, keys: &str) -> Player {
    let (mut player, moves) = start_daily(world);
    player.keys(keys).event(Event::Text(moves)).keys("⏎");
    player
}

fn headers(world: &World) -> Vec<Header> {
    games(&world.ports(), None).into_iter().map(|game| game.header).collect()
}

fn streak(world: &World) -> usize {
    statistics(&world.ports(), None).0.days
}

#[test]
fn two_people_share_a_week() {
    let ann = World::default();
    let ben = ann.named("ben");
    for day in 1..=7 {
        if day == 3 {
            take_unnamed_games(&ann, "Ann");
        }
        // Ben plays first, takes a hint, reads the review and practises. He misses the fifth day.
        if day != 5 {
            play_daily(&ben, "h").sees("It took 1 hint.").keys("w⎋ehh⏎").sees("Yes, that is");
        }
        let mut first_try = play_daily(&ann, "");
        assert!(!first_try.text().contains("rank last"), "{}", first_try.text());
        first_try.keys("e⎋").sees("Par");
        play_daily(&ann, "").sees("Your best try at this deal");
        assert_eq!(streak(&ann), day);
        if day < 7 {
            shift_clock(DAY);
        }
    }
    assert_eq!(streak(&ann.named("BEN")), 2);
    menu(&ann).sees("[Ann] ben").sees("Streak: 7 days");

    let anns = headers(&ann);
    assert_eq!(anns.len(), 14);
    assert_eq!(anns.iter().filter(|game| game.is_repeat()).count(), 7);
    assert!(anns.iter().all(|game| !game.progress.used_hints));
    assert!(headers(&ben).iter().all(|game| game.progress.used_hints && !game.is_repeat()));

    let [table] = &score_tables(&ben.ports(), None)[..] else { panic!("one table") };
    let names: Vec<_> = table.rows.iter().flat_map(|row| &row.header.facts.player).collect();
    let names: String = names.iter().map(|name| format!("{name:.1}")).collect();
    assert_eq!(names, "AAAAAAAbbb");
    assert_eq!(statistics(&ben.ports(), None).1[0].best, None);
    assert_eq!(statistics(&ann.ports(), None).1[0].best, Some(table.rows[0].header.progress.score));
}

#[test]
fn the_first_name_in_the_menu_may_keep_the_games_without_one() {
    let world = World::default();
    play_daily(&world, "");
    assert!(!menu(&world).text().contains("You are"));
    take_unnamed_games(&world, "Ann");
    assert!(!menu(&world).sees("Streak: 1 day").text().contains("You are"));
    give_name(&world, "Ben");
    let mut player = menu(&world);
    player.sees("Ann [Ben]").sees("> Play").sees("not played yet\n");
    player
        .select("You are")
        .keys("←")
        .sees("[Ann] Ben")
        .sees("Streak: 1 day")
        .keys("→")
        .sees("not played yet\n");
}

#[test]
fn switching_to_someone_gives_them_nobody_s_games() {
    let world = World::default();
    play_daily(&world, "");
    let (mut bens, moves) = start_daily(&world.named("Ben"));
    bens.keys(&moves[..moves.find(" m").unwrap()]).keys("⏎⎋⏎").sees("Continue");
    assert!(!bens.click_text("no name").sees("Streak: 1 day").text().contains("Continue"));
    menu(&world).click_text("Ben").sees("Continue").sees("not played yet\n");
    assert_eq!(streak(&world), 0);
}

#[test]
fn a_first_name_takes_no_game_unasked_and_the_answer_can_be_changed() {
    let world = World::default();
    play_daily(&world, "");
    let mut player = menu(&world);
    player.click_text("Settings").keys("Ann⏎");
    insta::assert_snapshot!(player.text());
    assert_eq!(streak(&world), 0);
    player.keys("→").sees("no one's [Ann]").keys("⎋").sees("Streak: 1 day");

    let mut player = menu(&world);
    player.click_text("Settings").click_text("no one's").keys("⎋").sees("[Ann] no name");
    assert_eq!(streak(&world), 0);
    player.click_text("no name").sees("Streak: 1 day");
}

#[test]
fn without_games_a_first_name_is_asked_nothing() {
    let mut player = menu(&World::default());
    assert!(!player.click_text("Settings").keys("Ann⏎").text().contains("Unnamed"));
    assert!(!player.keys("⎋").text().contains("You are"));
}

#[test]
fn the_end_card_names_the_first_tries_of_the_others_and_they_can_be_watched() {
    let ann = World::default().named("Ann");
    assert!(!play_daily(&ann.named("Ben"), "").text().contains("First tries"));
    play_daily(&ann.named("Ben"), "");
    play_daily(&ann.named("Cy"), "h");
    assert!(!start_daily(&ann).0.keys("o").text().contains("Ben"));
    let mut player = play_daily(&ann, "");
    let card = player.text();
    insta::assert_snapshot!(card + &player.click_text("First tries").text());
    player.keys("↓⏎").sees("Pause").keys("⎋⎋o").sees("Ben");
}
