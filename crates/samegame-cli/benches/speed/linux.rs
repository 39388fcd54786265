use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread::sleep;
use std::time::{Duration, Instant};

use model::record::{Deal, Record, SameGameSetup, Timestamp};
use model::{GameType, Move};
use portable_pty::{CommandBuilder, MasterPty, PtySize, native_pty_system};

const SAMEGAME: &str = env!("CARGO_BIN_EXE_samegame");

pub(crate) fn run() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("one-color"), ("R".repeat(1000) + "\n").repeat(1000)).unwrap();
    let start = |_| timed(|| drop(Piped::start(folder, "gravity").state()));
    report("start to first board, 10x10", (0..50).map(start), None);
    for &game_type in GameType::ALL {
        let moves = (0..60).map(|col| format!("m 1000 {}\ns 1 {0} 1000 {0}\n", 1 + col * 3));
        let swaps = game_type.default_swaps().map_or("", |_| " 100");
        play(
            folder,
            &format!("{game_type} 1000 1000{swaps} --seed 1"),
            moves.collect::<String>().lines(),
        );
        play(folder, &format!("{game_type} --board one-color"), ["m 1 1"]);
    }
    let swaps =
        (0..2000).map(|step| format!("s 1 {0} 300 {0}\n", 1 + step % 300)).collect::<String>();
    play(folder, "gravity 300 300 5000 --seed 1", swaps.lines().chain(["u"; 100]));
    play(folder, "classic --seed 1", ["h"; 10]);
    play(folder, "gravity --seed 1", ["h"; 10]);
    junk(folder, "100 MB of junk, no line ends", b"\xffjunk");
    junk(folder, "100 MB of junk in lines", &[&[b'z'; 99][..], b"\n"].concat());
    for game in ["classic --seed 1", "classic 1000 1000 --seed 1", "gravity --board one-color"] {
        keys(folder, game);
    }
    reviews(folder);
    many_records(folder);
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn report(name: &str, times: impl Iterator<Item = Duration>, process: Option<u32>) {
    let mut times: Vec<_> = times.collect();
    times.sort();
    let memory = process
        .map(|id| format!(", peak {} MB", proc_field(id, "VmHWM:") / 1000))
        .unwrap_or_default();
    println!(
        "{name}: median {:.1?}, worst {:.1?}{memory}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

fn proc_field(process: u32, name: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    status
        .lines()
        .find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
        .unwrap_or(0)
}

struct Piped(Child, BufReader<ChildStdout>);

impl Piped {
    fn start(folder: &Path, arguments: &str) -> Self {
        let mut command = Command::new(SAMEGAME);
        command.args(arguments.split(' ')).current_dir(folder).env("SAMEGAME_DATA_DIR", "data");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    /// Reads up to the end of the next state.
    fn state(mut self) -> Self {
        (&mut self.1).lines().find(|line| line.as_ref().unwrap().starts_with("Score"));
        self
    }
}

impl Drop for Piped {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn play<'a>(folder: &Path, arguments: &str, commands: impl IntoIterator<Item = &'a str>) {
    let (mut game, mut times, mut peak) = (Piped::start(folder, arguments).state(), Vec::new(), 0);
    for command in commands {
        let start = Instant::now();
        writeln!(game.0.stdin.as_ref().unwrap(), "{command}").unwrap();
        // Once it prints it has played, and a game that is over cannot leave before we have read it.
        game.1.fill_buf().unwrap();
        peak = peak.max(proc_field(game.0.id(), "VmHWM:"));
        game = game.state();
        times.push(start.elapsed());
    }
    report(
        &format!("{arguments} ({} commands, peak {} MB)", times.len(), peak / 1000),
        times.into_iter(),
        None,
    );
}

fn junk(folder: &Path, name: &str, pattern: &[u8]) {
    let mut game = Piped::start(folder, "gravity");
    let (mut input, id, megabyte) =
        (game.0.stdin.take().unwrap(), game.0.id(), pattern.repeat(1_000_000 / pattern.len()));
    std::thread::scope(|scope| {
        scope.spawn(|| std::io::copy(&mut game.1, &mut std::io::sink()));
        report(
            name,
            [timed(|| (0..100).for_each(|_| input.write_all(&megabyte).unwrap()))].into_iter(),
            Some(id),
        );
        drop(input);
    });
}

struct Screen {
    _master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    game: Box<dyn portable_pty::Child + Send + Sync>,
}

impl Screen {
    fn start(folder: &Path, arguments: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(SAMEGAME);
        command.args(arguments.split(' '));
        command.cwd(folder);
        command.env("SAMEGAME_DATA_DIR", "data");
        command.env("TERM", "xterm-256color");
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 65536];
            while reader
                .read(&mut bytes)
                .is_ok_and(|count| count > 0 && sender.send(bytes[..count].to_vec()).is_ok())
            {
            }
        });
        let (input, game) =
            (pty.master.take_writer().unwrap(), pty.slave.spawn_command(command).unwrap());
        Self { _master: pty.master, input, output, game }
    }

    fn wait_for(&self, text: &str) {
        self.wait_until(|seen| seen.contains(text));
    }

    fn wait_until(&self, holds: impl Fn(&str) -> bool) {
        let mut seen = Vec::new();
        while !holds(&String::from_utf8_lossy(&seen)) {
            seen.extend(self.output.recv().unwrap());
        }
    }

    /// The time to the end of the next frame, which resets the style.
    fn press(&mut self, key: &str) -> Duration {
        while self.output.recv_timeout(Duration::from_millis(30)).is_ok() {}
        timed(|| {
            self.input.write_all(key.as_bytes()).unwrap();
            self.wait_until(|seen| seen.ends_with("\x1b[0m"));
        })
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.game.kill();
    }
}

fn keys(folder: &Path, game: &str) {
    let mut screen = Screen::start(folder, &format!("{game} --tui --no-animation"));
    screen.wait_for("Quit");
    let id = screen.game.process_id().unwrap();
    let keys = ["\x1b[C", "\x1b[B", "x", "\x1b[C", "\x1b", "\r", "u"].into_iter().cycle().take(70);
    let keys = keys.filter(|&key| game.contains("gravity") || !matches!(key, "x" | "\x1b"));
    report(
        &format!("a key on the full screen, {game}"),
        keys.map(|key| screen.press(key)),
        Some(id),
    );
    let ticks = || {
        fs::read_to_string(format!("/proc/{id}/stat"))
            .unwrap()
            .split(' ')
            .skip(13)
            .take(2)
            .map(|ticks| ticks.parse::<u64>().unwrap())
            .sum::<u64>()
    };
    sleep(Duration::from_millis(500));
    let before = ticks();
    sleep(Duration::from_secs(1));
    println!("  idle for 1 s: {} clock ticks of CPU", ticks() - before);
}

/// Each game takes the first block in reach, and with swaps the first swap when there is none.
fn reviews(folder: &Path) {
    let large = SameGameSetup {
        size: model::Size::new(120, 120).unwrap(),
        ..SameGameSetup::standard(GameType::Classic)
    };
    for setup in GameType::ALL.iter().copied().map(SameGameSetup::standard).chain([large]) {
        let mut peak = 0;
        let review = |seed| {
            let mut game = setup.deal(seed).unwrap();
            while let Some(action) = { game.game().legal_moves().next() } {
                game.play(action).unwrap();
            }
            let record =
                Record { setup, deal: Deal::Seed(seed), started: Timestamp::UNIX_EPOCH, game };
            fs::write(folder.join("game.txt"), record.to_string()).unwrap();
            timed(|| {
                let mut review = Piped::start(folder, "review game.txt");
                while review.0.try_wait().unwrap().is_none() {
                    peak = peak.max(proc_field(review.0.id(), "VmHWM:"));
                    sleep(Duration::from_millis(5));
                }
            })
        };
        let times: Vec<_> = (1..=if setup == large { 1 } else { 5 }).map(review).collect();
        report(
            &format!("review, {} {} (peak {} MB)", setup.game_type, setup.size, peak / 1000),
            times.into_iter(),
            None,
        );
    }
}

/// The worst case: all of one setup, and the only unfinished game the oldest.
fn many_records(folder: &Path) {
    let (setup, games) =
        (SameGameSetup::standard(GameType::Classic), folder.join("many/data/classic-15x15-c5"));
    fs::create_dir_all(&games).unwrap();
    for seed in 0..10_000 {
        let mut game = setup.deal(seed).unwrap();
        while seed > 0 && setup.size.positions().any(|at| game.play(Move::Match(at)).is_ok()) {}
        let started = Timestamp::UNIX_EPOCH + Duration::from_secs(seed);
        let record = Record { setup, deal: Deal::Seed(seed), started, game };
        fs::write(games.join(format!("{seed:05}.txt")), record.to_string()).unwrap();
    }
    let cases = [
        ("classic", "Score"),
        ("classic --tui", "Quit"),
        ("--tui", "Quit"),
        ("--tui", "streak"),
        ("resume", "Score"),
        ("scores", "\n10 "),
        ("stats", "10000"),
    ];
    for (arguments, text) in cases {
        let run = |_| {
            let start = Instant::now();
            let screen = Screen::start(&folder.join("many"), arguments);
            screen.wait_for(text);
            start.elapsed()
        };
        report(&format!("10,000 records, {arguments}, up to {text:?}"), (0..9).map(run), None);
    }
    for arguments in ["games", "games --json"] {
        let read = || {
            std::io::copy(
                &mut Piped::start(&folder.join("many"), arguments).1,
                &mut std::io::sink(),
            )
        };
        report(
            &format!("10,000 records, {arguments}"),
            (0..9).map(|_| timed(|| drop(read()))),
            None,
        );
    }
}
