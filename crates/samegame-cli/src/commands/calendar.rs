//! `samegame calendar`.

use anyhow::Result;
use app::full_screen::Opening;
use app::session::calendar;
use records::scores::Month;

use super::play;
use crate::args::CalendarArgs;
use crate::environment::Environment;
use crate::{files, json};

pub(super) fn run(args: &CalendarArgs, env: &Environment) -> Result<()> {
    if env.display.tui {
        return play::full_screen(Opening::Calendar(args.month.map(Month::first)), env);
    }
    let calendar = calendar(&env.ports);
    let month = args.month.unwrap_or(Month::of(calendar.today));
    if args.json {
        let results = month.dates().filter_map(|date| calendar.result(date));
        json::print(&results.map(json::games::Day::of).collect::<Vec<_>>())
    } else {
        files::print(screen::reports::calendar(&calendar, month, env.look))
    }
}
