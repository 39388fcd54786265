//! Boards as bits. A board is made of tiles of 16×16 cells: `W` across and `H` high, each 1 or 2.
//! The code is the same for every size, and is compiled for each, so a small board pays nothing
//! for the large ones.

/// A loop over one or two tiles, written out. Real loops, inlined into every operation, take the
/// compiler many minutes.
macro_rules! each {
    ($index:ident in $count:ident => $body:expr) => {{
        const { assert!($count == 1 || $count == 2) };
        let $index = 0;
        $body;
        if $count == 2 {
            let $index = $count - 1;
            $body;
        }
    }};
}

/// Implements an operator part by part, for a type that wraps an array of one or two parts.
macro_rules! operator {
    ($operator:ident $method:ident for $type:ident<$($size:ident),*> in $count:ident parts) => {
        impl<L: Lanes, $(const $size: usize),*> $operator for $type<L, $($size),*> {
            type Output = Self;
            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                each!(part in $count => self.0[part] = self.0[part].$method(other.0[part]));
                self
            }
        }
    };
}

/// On a large board, compiles a function's body once and not at each call. The time to compile a
/// function grows with the square of its size. It uses the `L` and the `W` of its caller.
macro_rules! outlined {
    ($body:expr) => {
        if W == 1 {
            $body
        } else {
            L::call(
                #[inline(always)]
                || $body,
            )
        }
    };
}

mod board;
mod cell_list;
mod cells;
mod columns;
mod frame;
mod links;
mod planes;

pub(crate) use board::{Bitboard, COLORS, Place};
pub(crate) use cell_list::{Cell, CellList};
pub(crate) use cells::Cells;
pub(crate) use columns::Columns;
pub(crate) use frame::Frame;
pub(crate) use links::Links;
pub(crate) use outlined;
pub(crate) use planes::Planes;
