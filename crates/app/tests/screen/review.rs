//! The page of a review, and trying mistakes again in both modes.

use app::full_screen::Opening;
use app::line::{self, Console};
use app::session::{AnySession, Session};
use controller::Step;
use crossterm::event::{MouseButton, MouseEventKind};
use insta::assert_snapshot;
use model::{GameType, History};
use records::spec::SameGameSetup;
use screen::Target;
use view::Look;

use crate::fake_coach::first_blocks;
use crate::fake_store::Health;
use crate::player::Player;
use crate::world::{World, dealt, given, seeded};

const BOARD: &str = "RGGRR/RBBBY";
/// The fake coach blames the first move and the third, and would play `m 1 1` for both.
const GAME: &str = "m 1 4 m 1 2 m 2 2 m 1 1";

fn finished() -> Player {
    let mut player = Player::new(given(GameType::Classic, BOARD, 0));
    player.keys(GAME).keys("⏎");
    player
}

/// The game on [`BOARD`] after `moves`, and its review.
fn reviewed(world: &World, moves: &[&str]) -> Session<History> {
    let AnySession::SameGame(mut session) = world.start(given(GameType::Classic, BOARD, 0)) else {
        panic!()
    };
    for action in moves {
        session.step(Step::Play(action.parse().unwrap())).unwrap();
    }
    assert!(session.poll_review(std::time::Duration::MAX));
    session
}

/// The last block each time, which the fake coach never advises while there is a choice.
fn bad_game(mut game: History) -> String {
    while let Some(block) = game.game().blocks().last() {
        game.play(block.to_move()).unwrap();
    }
    game.moves().iter().map(|action| format!("{action} ")).collect::<String>() + "⏎"
}

fn finished_deal(world: &World) -> Player {
    let record = dealt(GameType::Classic);
    let mut player = Player::open(world, Opening::game(world.start(record)), false);
    player.keys(&bad_game(seeded(SameGameSetup::standard(GameType::Classic), 7).game));
    player
}

/// The review of a 15x15 game, at its first mistake.
pub(crate) fn review_page() -> Player {
    let mut player = finished_deal(&World::default());
    player.keys("r");
    player
}

#[test]
fn the_review_shows_both_moves_on_the_whole_board_without_color() {
    let mut player = review_page();
    let unicode = player.text();
    player.look = Look::default().with_charset(view::Charset::Ascii);
    let ascii = player.keys("→").text();
    assert_snapshot!(unicode + &ascii + &player.keys("←").resize(40, 30).text());
}

#[test]
fn keys_step_through_the_game_and_go_round_the_mistakes() {
    let mut player = finished();
    player.keys("r").sees("1 of 4").sees("The costliest mistake");
    player.keys("←").sees("1 of 4").keys("→").sees("2 of 4").sees("played  m 1 2");
    player.keys("↓").sees("3 of 4").sees("A mistake").keys("↓").sees("1 of 4");
    player.keys("↑").sees("3 of 4").keys("⇥→").sees("Moves played").keys("⇤").sees("1 of 4");
    player.keys("w").sees("0 of 4").keys("⎋").sees("The costliest mistake");
    player.keys("⎋").sees("Game over");
}

#[test]
fn the_mouse_clicks_and_drags_on_the_graph() {
    let mut player = finished();
    player.keys("r").click_text("▲3").sees("3 of 4");
    let bar = |player: &Player, position| {
        let mut places = player.buffer.area.positions().map(|place| (place.x, place.y));
        places.find(|&place| player.target(place) == Some(Target::Item(position))).unwrap()
    };
    let second = bar(&player, 1);
    let fourth = bar(&player, 3);
    player.mouse(MouseEventKind::Moved, second).sees("3 of 4");
    player.mouse(MouseEventKind::Down(MouseButton::Left), second).sees("2 of 4");
    player.mouse(MouseEventKind::Drag(MouseButton::Left), fourth).sees("4 of 4");
}

#[test]
fn a_game_without_moves_has_a_review() {
    let mut player = Player::new(given(GameType::Classic, "RG", 0));
    player.keys("r←→↑↓⇥⇤t").sees("No move was played.");
}

#[test]
fn the_answer_stays_hidden_until_the_second_request() {
    let world = World::default();
    let better = first_blocks(&seeded(SameGameSetup::standard(GameType::Classic), 7).game);
    let better = better.moves()[0].to_string();
    let mut player = finished_deal(&world);
    let mut is_told = |keys| {
        let text = player.keys(keys).text();
        text.contains(&format!("{better}.")) || text.contains(&format!("{better}:"))
    };
    assert_eq!(["", "t", "h", "h"].map(&mut is_told), [false, false, false, true]);

    player.keys("⏎").sees("Yes, that is the coach's move!");
}

#[test]
fn each_mistake_is_tried_and_judged_and_play_goes_on() {
    let mut player = finished();
    let saved = player.world.headers();
    player.keys("t").sees("Mistake 1 of 2");
    assert_snapshot!(player.text());
    player.keys("r").sees("the move that you played before");
    player.keys("um 1 2⏎").sees("about as good").sees("The coach plays m 1 1");
    player.keys("t").sees("Mistake 2 of 2");
    player.keys("m 1 1⏎").sees("No mistake is left").keys("h").sees("h Hint");
    player.keys("h").sees("Hint: m").keys("⏎").sees("Game over");
    assert_eq!(player.world.headers(), saved);
    assert_eq!(player.app.game(), None);
    assert!(!player.keys("a").text().contains("Mistake"));
}

#[test]
fn a_retry_from_the_review_starts_with_the_mistake_in_view() {
    finished().keys("r↓t").sees("Mistake 1 of 2. Move 3").keys("t").sees("Mistake 2 of 2. Move 1");
}

#[test]
fn a_slow_verdict_is_waited_for_and_a_failed_one_is_told() {
    let mut player = finished();
    player.keys("t").world.coach.health.set(Health::Slow);
    player.keys("m 1 1⏎").sees("looking at your move").world.coach.finish();
    player.wait(0).sees("Yes, that is").keys("ur").world.coach.give_up();
    player.wait(0).sees("failed to judge");
}

#[test]
fn the_program_can_start_on_the_review_or_on_a_retry() {
    let world = World::default();
    let moves = ["m 1 4", "m 1 2", "m 2 2", "m 1 1"];
    let opening = Opening::game(AnySession::SameGame(reviewed(&world, &moves)));
    Player::open(&world, opening, false).sees("The costliest mistake").keys("⎋").sees("Game over");

    let mut session = reviewed(&world, &moves);
    assert!(session.retry(None));
    let opening = Opening::game(AnySession::SameGame(session));
    Player::open(&world, opening, false).sees("Mistake 1 of 2. Move 1");
}

#[test]
fn a_person_retries_in_line_mode() {
    struct NoKeys;
    impl controller::Keyboard for NoKeys {
        fn wait_for_key(&mut self) -> std::io::Result<controller::KeyPress> {
            Ok(controller::KeyPress::Continue)
        }
    }
    let mut session = reviewed(&World::default(), &["m 1 4", "m 1 2", "m 2 2", "m 1 1"]);
    assert!(session.retry(None));
    let input = "1 4\nu\nh\nh\n1 1\nt\nt\n1 1\nh\nh\n2 1\n";
    let mut output = Vec::new();
    let mut keyboard = NoKeys;
    let mut console =
        Console::new(input.as_bytes(), &mut output, Look::default()).with_keyboard(&mut keyboard);
    line::play(AnySession::SameGame(session), &mut console).unwrap();
    assert_snapshot!(String::from_utf8(output).unwrap());
}
