//! How simple ways of playing score against par, at each level. The stars rest on these shares.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use model::memory::{MemoryGame, perfect_turns};
use model::{Block, Move, Piece, Position, SameGameModel, next_seed};
use records::presets::{Preset, first_setups};
use records::spec::{MemorySetup, SameGameSetup, Setup};
use solver::{Coach, Effort, Solver};

const DEALS: u64 = 20;
/// The swaps that a person would look at before choosing one.
const LOOKS: usize = 20;
/// The cards that each memory player keeps in mind.
const SPANS: [usize; 4] = [1, 3, 7, usize::MAX];

type Game = Box<dyn SameGameModel>;

fn main() {
    println!("SameGame: random, greedy, thoughtful, the narrowest search");
    println!("memory: a player who keeps the last 1, 3 or 7 cards, or all of them");
    for first in first_setups() {
        for preset in [Preset::Easy, Preset::Normal, Preset::Hard] {
            let shares = |seed| match preset.apply(first) {
                Setup::SameGame(setup) => samegame(setup, seed),
                Setup::Memory(setup) => memory(setup, seed),
            };
            let deals: Vec<_> = (1..=DEALS).map(shares).collect();
            let mean =
                |way: usize| 100.0 * deals.iter().map(|deal| deal[way]).sum::<f64>() / DEALS as f64;
            println!("{} {preset:?}: {:.0?}%", first.name(), [0, 1, 2, 3].map(mean));
        }
    }
}

/// A number below `bound`, or 0 if there is none. It moves the seed on.
fn draw(seed: &mut u64, bound: usize) -> usize {
    *seed = next_seed(*seed);
    (*seed % bound.max(1) as u64) as usize
}

/// The share of par that each way of playing scores.
fn samegame(setup: SameGameSetup, mut seed: u64) -> [f64; 4] {
    let history = setup.deal(seed).expect("a level is valid");
    let par = Coach::new(setup.game_type).review(&history, &AtomicBool::new(false)).par.score();
    let start = history.game_after(0);
    let saved = Piece::ALL.iter().copied().max_by_key(|&piece| start.board().count(piece));
    let random = play(&start, |game| random_move(game, &mut seed));
    let greedy = play(&start, |game| greedy_move(game, &mut seed));
    let thoughtful = play(&start, |game| thoughtful_move(game, saved, &mut seed));
    let search = Solver::new(Effort::Width(1)).solve_game(&*start).unwrap().plan().score();
    [random, greedy, thoughtful, search].map(|score| score as f64 / par as f64)
}

/// The score when `choose` has no more moves.
fn play(start: &Game, mut choose: impl FnMut(&Game) -> Option<Move>) -> i64 {
    let mut game = start.copy();
    while let Some(action) = choose(&game) {
        game.play(action).expect("a listed move is legal");
    }
    game.score()
}

/// Any block, or else any swap.
fn random_move(game: &Game, seed: &mut u64) -> Option<Move> {
    let blocks = game.blocks();
    match blocks.get(draw(seed, blocks.len())) {
        Some(block) => Some(block.to_move()),
        None => best_swap(game, 1, seed),
    }
}

/// The largest block, or else a good swap.
fn greedy_move(game: &Game, seed: &mut u64) -> Option<Move> {
    largest_block(game).or_else(|| best_swap(game, LOOKS, seed))
}

/// Swaps come first, and the `saved` colour is kept to the end.
fn thoughtful_move(game: &Game, saved: Option<Piece>, seed: &mut u64) -> Option<Move> {
    if let Some(swap) = best_swap(game, LOOKS, seed) {
        return Some(swap);
    }
    match game.blocks().iter().find(|block| game.piece_at(block.cells()[0]) != saved) {
        Some(block) => Some(block.to_move()),
        None => largest_block(game),
    }
}

fn largest_block(game: &Game) -> Option<Move> {
    game.blocks().iter().max_by_key(|block| block.cells().len()).map(Block::to_move)
}

/// The best of a few swaps that are drawn at random.
fn best_swap(game: &Game, looks: usize, seed: &mut u64) -> Option<Move> {
    let swaps: Vec<_> =
        game.legal_moves().filter(|action| matches!(action, Move::Swap(..))).collect();
    let worth = |&swap: &Move| {
        let mut after = game.copy();
        let points = after.play(swap).expect("a listed move is legal").points();
        points + after.blocks().iter().map(|block| block.cells().len() as i64 - 2).sum::<i64>()
    };
    (0..looks).filter_map(|_| swaps.get(draw(seed, swaps.len())).copied()).max_by_key(worth)
}

/// Par as a share of the turns that each player takes.
fn memory(setup: MemorySetup, seed: u64) -> [f64; 4] {
    let par = perfect_turns(setup.size.cells() / 2, setup.first_card);
    SPANS.map(|span| par / turns(setup.deal(seed).expect("a level is valid"), span, seed) as f64)
}

/// The turns of a player who knows only the last `span` cards that are still in play.
fn turns(mut game: MemoryGame, span: usize, mut seed: u64) -> usize {
    let mut values = BTreeMap::new();
    while !game.is_game_over() {
        game.turn_back();
        let table = game.table();
        let down: Vec<_> =
            table.size().positions().filter(|&at| table.face(at).is_none()).collect();
        let known: Vec<_> =
            game.picks().iter().rev().filter(|at| down.contains(at)).take(span).copied().collect();
        let partner = |at: Position| {
            known
                .iter()
                .copied()
                .find(|&other| other != at && values.get(&other) == values.get(&at))
        };
        let sure = match table.first() {
            Some(first) => partner(first),
            None => known.iter().find_map(|&at| partner(at)),
        };
        let card = match sure {
            Some(card) => card,
            None => {
                let unknown: Vec<_> =
                    down.iter().copied().filter(|at| !known.contains(at)).collect();
                unknown.get(draw(&mut seed, unknown.len())).copied().unwrap_or(down[0])
            }
        };
        game.pick(card).expect("the card is face down");
        values.insert(card, game.table().face(card));
    }
    game.table().turns()
}
