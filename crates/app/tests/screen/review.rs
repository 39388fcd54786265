//! The analysis board, and trying mistakes again in both modes.

use app::full_screen::Opening;
use app::line;
use app::session::{Analysis, AnySession, Session};
use controller::Console;
use controller::Step;
use insta::assert_snapshot;
use model::{
    Conclusion, FourPieceSameGame, GameType, History, Lines, Mistake, Move, Plan, Reason, Review,
};
use records::spec::SameGameSetup;
use scene::Target;
use view::Look;

use crate::fake_store::Health;
use crate::player::{Mouse, Player};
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
    reviewed_on(world, BOARD, moves)
}

fn reviewed_on(world: &World, board: &str, moves: &[&str]) -> Session<History> {
    let AnySession::SameGame(mut session) = world.start(given(GameType::Classic, board, 0)) else {
        panic!()
    };
    for action in moves {
        session.step(Step::Play(action.parse().unwrap())).unwrap();
    }
    assert!(session.poll_review(std::time::Duration::MAX));
    session
}

fn retry(world: &World) -> Analysis {
    let session = reviewed(world, &["m 1 4", "m 1 2", "m 2 2", "m 1 1"]);
    app::session::retry(&world.ports(), &session.game, session.guide.review().unwrap()).unwrap()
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
    player.keys("et");
    player
}

#[test]
fn the_board_marks_moves_without_color_and_spells_none() {
    let mut player = review_page();
    let unicode = player.text();
    player.look = Look::default().with_charset(view::Charset::Ascii);
    let ascii = player.keys("hh").text();
    assert!(!ascii.contains("m 1"), "{ascii}");
    assert_snapshot!(unicode + &ascii + &player.keys("⇤").resize(40, 30).text());
}

#[test]
fn keys_step_through_the_game_and_go_round_the_mistakes() {
    let mut player = finished();
    player.keys("e").sees("1 of 4").sees("The costliest mistake");
    player.keys(",").sees("1 of 4").keys(".").sees("2 of 4").sees("your move");
    player.keys("t").sees("3 of 4").sees("A mistake").keys("t").sees("1 of 4");
    player.keys("⇥.").sees("Moves played").keys("⇤").sees("1 of 4");
    player.keys("⎋").sees("Game over");
}

#[test]
fn any_move_can_be_played_anywhere_and_one_key_returns() {
    let mut player = finished();
    let saved = player.world.headers();
    player.keys("e.").sees("2 of 4").click_cell(2, 2).sees("Your own line");
    assert_eq!([player.figure("Branched off at move"), player.figure("Score")], ["2", "1"]);
    assert_eq!(player.figure("In reach"), "0");
    player.click_cell(2, 1).keys("g").sees("2 of 4").keys(".").sees("3 of 4");
    // The game's own move, named by another piece, stays in the game.
    player.keys(",").click_cell(1, 3).sees("3 of 4");
    assert_eq!(player.world.headers(), saved);
}

#[test]
fn the_best_line_plays_by_itself_or_a_step_at_a_time() {
    let mut player = finished();
    player.keys("e..w").sees("w Pause").wait(900).sees("The best line found");
    player.keys("w").sees("w Watch");
    assert!(player.is_idle());
    player.keys("....").sees("Par").keys("g").sees("3 of 4");
    finished().keys("w").sees("w Pause").sees("1 of 4");
}

#[test]
fn the_answer_stays_hidden_until_the_second_request() {
    let mut player = finished_deal(&World::default());
    let mut is_told = |keys| player.keys(keys).text().contains("The better move is marked");
    assert_eq!(["", "e", "h", "h"].map(&mut is_told), [false, false, false, true]);
    player.keys("⏎").sees("Yes, that is the coach's");
}

#[test]
fn the_board_says_what_the_next_h_does_and_that_it_costs_no_rank() {
    let mut player = finished();
    player.keys("e").sees("ask for a nudge").keys("h").sees("A hint gives it away");
    let help = player.keys("?").sees("show the coach's move").text();
    assert!(!help.contains("ranks"), "{help}");
}

#[test]
fn the_later_block_stays_marked_while_the_better_swap_is_shown() {
    let moves =
        |line: &[&str]| -> Vec<Move> { line.iter().map(|text| text.parse().unwrap()).collect() };
    let game = FourPieceSameGame::new("R G R R R Y R R".parse().unwrap(), 2).unwrap();
    let played = Plan::new(moves(&["m 1 3", "s 1 1 1 6", "m 1 6"]), 2);
    let better = Plan::new(moves(&["s 1 1 1 6", "m 1 3"]), 4);
    let mut mistake = Mistake::new(0, played.moves()[0], better.moves()[0], 2);
    mistake.reason = Reason::for_mistake(&game, played.moves(), better.moves());
    let history = History::new(Box::new(game)).following(played.moves());
    let review =
        Review::of_game(better.clone(), vec![4, 2, 2, 2], vec![mistake], Conclusion::Mistakes)
            .with_lines(vec![Lines { better, played }]);
    let world = World::default();
    let analysis = Analysis::new(&world.ports(), history, review);
    let mut player = Player::open(&world, Opening::analysis(analysis), false);
    assert_snapshot!(player.keys("hh").text());
}

#[test]
fn each_mistake_is_tried_and_judged_and_play_goes_on() {
    let world = World::default();
    let mut player = Player::open(&world, Opening::analysis(retry(&world)), false);
    let saved = world.headers();
    player.sees("Mistake 1 of 2");
    player.keys("m 1 4⏎").sees("That is the move");
    player.keys("um 2 2⏎").sees("wins back little").sees("It costs about 2 points.");
    assert_snapshot!(player.text());
    player.keys("um 1 2⏎").sees("Yes, that is about");
    player.keys("t").sees("Mistake 2 of 2");
    player.keys("m 1 1⏎").sees("No mistake is left").keys("h").sees("h Hint");
    assert_eq!(world.headers(), saved);
    assert_eq!(player.app.game(), None);
}

#[test]
fn a_slow_verdict_is_waited_for_and_a_failed_one_is_told() {
    let mut player = finished();
    player.keys("e").world.coach.health.set(Health::Slow);
    player.keys("m 1 1⏎").sees("The coach is looking").world.coach.finish();
    player.wait(0).sees("Yes, that is").keys("um 1 2⏎").world.coach.give_up();
    player.wait(0).sees("The coach failed");
}

#[test]
fn the_mouse_clicks_and_drags_on_the_graph() {
    let mut player = finished();
    player.keys("e").click_text("▲3").sees("3 of 4");
    let bar = |player: &Player, position| {
        let mut places = player.buffer.area.positions().map(|place| (place.x, place.y));
        places.find(|&place| player.target(place) == Some(Target::Item(position))).unwrap()
    };
    let second = bar(&player, 1);
    let fourth = bar(&player, 3);
    player.mouse(Mouse::Moved, second).sees("3 of 4");
    player.mouse(Mouse::Down, second).sees("2 of 4");
    player.mouse(Mouse::Moved, fourth).sees("4 of 4");
}

#[test]
fn a_game_without_moves_has_a_review() {
    let mut player = Player::new(given(GameType::Classic, "RG", 0));
    player.keys("e←→↑↓⇥⇤t,.wgh").sees("No move was played.");
}

#[test]
fn a_person_retries_in_line_mode() {
    struct NoKeys;
    impl controller::Keyboard for NoKeys {
        fn wait_for_key(&mut self) -> std::io::Result<controller::KeyPress> {
            Ok(controller::KeyPress::Continue)
        }
    }
    let analysis = retry(&World::default());
    let input = "1 4\nw\nu\nh\nh\n1 1\nt\nt\n1 1\nh\nh\n2 1\n";
    let mut output = Vec::new();
    let mut keyboard = NoKeys;
    let mut console = Console::new(input.as_bytes(), &mut output).with_keyboard(&mut keyboard);
    line::exercise(analysis, &mut console).unwrap();
    assert_snapshot!(String::from_utf8(output).unwrap());
}

/// Takes the reds and then the blues of `RRGGRRBBYYBB` apart, which the coach blames for 4 points each.
fn with_two_true_mistakes(world: &World) -> Session<History> {
    let line = |moves: &str, score| {
        Plan::new(moves.split(',').map(|action| action.parse().unwrap()).collect(), score)
    };
    let par = line("m 1 3,m 1 1,m 1 3,m 1 1", 1008);
    let lines = vec![
        Lines { better: par.clone(), played: line("m 1 1,m 1 1,m 1 1,m 1 3,m 1 1", 1004) },
        Lines { better: line("m 1 3,m 1 1", 1004), played: line("m 1 1,m 1 1,m 1 1", 1000) },
    ];
    let mistakes = [0, 3].map(|index| {
        let mut mistake = Mistake::new(index, "m 1 1".parse().unwrap(), par.moves()[0], 4);
        mistake.has_few_answers = true;
        mistake
    });
    let in_reach = vec![1008, 1004, 1004, 1004, 1000, 1000, 1000];
    let review = Review::of_game(par, in_reach, mistakes.into(), Conclusion::Mistakes);
    world.coach.review.replace(Some(review.with_lines(lines)));
    reviewed_on(world, "RRGGRRBBYYBB", &["m 1 1"; 6])
}

#[test]
fn the_same_mistakes_of_another_try_are_not_offered_twice() {
    let world = World::default();
    let mut session = with_two_true_mistakes(&world);
    session.step(Step::Undo).unwrap();
    session.step(Step::Redo).unwrap();
    assert!(session.poll_review(std::time::Duration::MAX));
    with_two_true_mistakes(&world);
    Player::open(&world, Opening::Puzzles, false).sees("Your mistakes: 2 for today");
}

#[test]
fn a_mistake_comes_back_until_it_is_found_without_help() {
    let world = World::default();
    let mut session = with_two_true_mistakes(&world);
    let review = session.guide.review().unwrap().clone();
    // The record has the review, so it opens without the coach.
    world.coach.health.set(Health::Failing);
    let AnySession::SameGame(again) =
        AnySession::resume(&world.ports(), &session.recorder.path().unwrap()).unwrap()
    else {
        panic!()
    };
    session = again;
    assert!(session.poll_review(std::time::Duration::ZERO));
    assert_eq!(session.guide.review().unwrap().lines, review.lines);
    world.coach.health.set(Health::Good);

    let mut player = Player::open(&world, Opening::Puzzles, false);
    player.sees("Your mistakes: 2 for today").keys("↑⏎").sees("Mistake 1 of 2");
    player.keys("m 1 9⏎").sees("about as good").keys("t").sees("Mistake 2 of 2");
    player.keys("hh⏎").sees("Yes, that is").keys("⎋").sees("Your mistakes: 0 for today");
    player.keys("⏎").sees("1 will come on a later day");

    crate::world::shift_clock(24 * 3600);
    let mut player = Player::open(&world, Opening::Puzzles, false);
    player.click_text("Your mistakes: 1 for today").sees("Mistake 1 of 1").sees("4 of 6");
    player.keys("m 1 3⏎⎋").sees("No mistake is waiting");
}

#[test]
fn the_panel_shows_par_and_what_the_next_star_needs_and_that_is_no_hint() {
    let world = World::default();
    world.coach.par.set(Some(3333));
    let mut player =
        Player::open(&world, Opening::game(world.start(dealt(GameType::Classic))), false);
    player.wait(0).sees("Par         about 3333").sees("2 stars           1167");
    assert!(!player.keys("↦⏎").game().progress.used_hints);
}

#[test]
fn the_stars_go_by_the_par_that_was_shown_and_beating_it_is_celebrated() {
    for (par, stars, beats) in [(999, "★   ★   ★", true), (2000, "★   ★   ☆", false)] {
        let world = World::default();
        world.coach.par.set(Some(par));
        with_two_true_mistakes(&World { store: Default::default(), ..world.clone() });
        let game = world.start(given(GameType::Classic, "RRGGRRBBYYBB", 0));
        let mut player = Player::open(&world, Opening::game(game), false);
        player.wait(0).keys(&"m 1 1⏎".repeat(6)).sees(stars).sees("8 behind");
        assert_eq!(player.text().contains("You beat par!"), beats);
        assert_eq!(player.text().contains("review raised par"), beats);
        assert_eq!(world.headers()[0].facts.par, Some(par));
    }
}

#[test]
fn the_line_in_view_is_listed_and_a_click_or_a_key_goes_to_any_step() {
    let world = World::default();
    let analysis = with_two_true_mistakes(&world).analysis().unwrap();
    let mut player = Player::open(&world, Opening::analysis(analysis), false);
    let line = player.keys("ww").click_text(" 3  ").text();
    assert_eq!([player.figure("Score"), player.figure("In reach")], ["4", "1008"]);
    assert_eq!(player.keys("⇥").sees(">  end").figure("Score"), "1008");
    player.keys("⇤").sees("1 of 6").keys("g.").click_text(" 5  ").sees("5 of 6");
    assert_snapshot!(line + &player.sees("about 1000").text());
}

#[test]
fn the_pieces_that_are_left_at_the_end_are_marked_where_they_lie_now() {
    let world = World::default();
    let history = reviewed_on(&world, "BRGGRRBB", &["m 1 7", "m 1 5", "m 1 3"]).game;
    let par = Plan::new(["m 1 3", "m 1 2", "m 1 1"].map(|it| it.parse().unwrap()).into(), 1002);
    let review = Review::of_game(par, vec![1002, -1, -2, -2], Vec::new(), Conclusion::SmallSteps);
    let analysis = Analysis::new(&world.ports(), history.clone(), review.explained(&history));
    assert_snapshot!(Player::open(&world, Opening::analysis(analysis), false).text());
}
