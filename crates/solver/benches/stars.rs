//! How simple ways of playing score against par, at each level. The stars rest on these shares.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use model::memory::{MemoryGame, perfect_turns};
use model::presets::{Preset, first_setups};
use model::record::{MemorySetup, SameGameSetup, Setup};
use model::{Block, Move, Piece, Position, SameGameModel, next_seed};
use solver::{Coach, Effort, Solver};

const DEALS: u64 = 20;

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

/// A number below `bound`.
fn draw(seed: &mut u64, bound: usize) -> usize {
    *seed = next_seed(*seed);
    (*seed % bound.max(1) as u64) as usize
}

fn samegame(setup: SameGameSetup, mut seed: u64) -> [f64; 4] {
    let history = setup.deal(seed).expect("a level is valid");
    let par = Coach::new(setup.game_type).review(&history, &AtomicBool::new(false)).par.score();
    let start = || history.game_after(0);
    let saved = Piece::ALL.iter().copied().max_by_key(|&piece| history.game().board().count(piece));
    let random = play(start(), |game| {
        let blocks = game.blocks();
        blocks
            .get(draw(&mut seed, blocks.len()))
            .map(Block::to_move)
            .or_else(|| any_swap(game, &mut seed))
    });
    let largest = |game: &Game| {
        game.blocks().iter().max_by_key(|block| block.cells().len()).map(Block::to_move)
    };
    let greedy = play(start(), |game| largest(game).or_else(|| best_swap(game, 20, &mut seed)));
    // It swaps first, and keeps the most common colour to the end.
    let thoughtful = play(start(), |game| {
        let other = || {
            game.blocks()
                .iter()
                .find(|block| game.piece_at(block.cells()[0]) != saved)
                .map(Block::to_move)
        };
        best_swap(game, 20, &mut seed).or_else(other).or_else(|| largest(game))
    });
    let search =
        Solver::new(Effort::Width(1)).solve(setup.game_type, history.game()).plan().score();
    [random, greedy, thoughtful, search].map(|score| score as f64 / par as f64)
}

fn play(mut game: Game, mut choose: impl FnMut(&Game) -> Option<Move>) -> i64 {
    while choose(&game).is_some_and(|action| game.play(action).is_ok()) {}
    game.score()
}

fn any_swap(game: &Game, seed: &mut u64) -> Option<Move> {
    best_swap(game, 1, seed)
}

/// The best of the few swaps that a person would look at.
fn best_swap(game: &Game, looks: usize, seed: &mut u64) -> Option<Move> {
    let swaps: Vec<_> =
        game.legal_moves().filter(|action| matches!(action, Move::Swap(..))).collect();
    let worth = |&swap: &Move| {
        let mut after = game.copy();
        let points = after.play(swap).map_or(0, |outcome| outcome.points());
        points + after.blocks().iter().map(|block| block.cells().len() as i64 - 2).sum::<i64>()
    };
    (0..looks).filter_map(|_| swaps.get(draw(seed, swaps.len())).copied()).max_by_key(worth)
}

fn memory(setup: MemorySetup, seed: u64) -> [f64; 4] {
    let par = perfect_turns(setup.size.cells() / 2, setup.first_card);
    [1, 3, 7, 100]
        .map(|span| par / turns(setup.deal(seed).expect("a level is valid"), span, seed) as f64)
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
        let sure = table.first().map_or_else(|| known.iter().find_map(|&at| partner(at)), partner);
        let new: Vec<_> = down.iter().filter(|at| !known.contains(at)).collect();
        let card = sure
            .unwrap_or_else(|| *new.get(draw(&mut seed, new.len())).copied().unwrap_or(&down[0]));
        game.pick(card).expect("the card is face down");
        values.insert(card, game.table().face(card));
    }
    game.table().turns()
}
