//! `nimkit plot`

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anstyle::{Ansi256Color, Style};
use anyhow::{Context, Result, anyhow, ensure};
use lab::appraisal::Appraisal;
use lab::games::{Ending, Entry, Figure, Game, catalogue};
use lab::number::whole_number;
use lab::plot::{self, Glyph, Picture, Rgb, Scope};
use own_rules::{Rows, Survey};
use problem::whole_file;
use snippets::Play;

use super::table_input::TableArgs;
use super::{own_game, position_input};
use crate::commands::Status;
use crate::terminal::{self, STRONG, paint};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimkit plot kayles                          # values by heap size, with the period
  nimkit plot wythoff --to 60 -o wythoff.svg  # a map of pairs
  nimkit plot nim --heaps 3                   # beside the Ulam-Warburton automaton
  nimkit plot scoring 5 4 2                   # the payoff against the bonus
  nimkit plot domineering 2x8                 # a thermograph
  nimkit plot value '{3|{0|-2}} + +-1'        # that of any value
  nimkit explore 16879 --table | nimkit plot")]
pub(crate) struct Args {
    /// A game as `nimkit solve` names it, or a file with a table [default: a table on stdin]
    #[arg(value_name = "GAME|FILE")]
    subject: Option<PathBuf>,
    /// For `scoring`, the heaps; for a partisan game, a position; for `value`, an expression
    #[arg(allow_negative_numbers = true, conflicts_with_all = ["to", "heaps", "misere", "outcomes"])]
    position: Vec<String>,
    /// The largest heap of a game [default: enough to show the pattern]
    #[arg(long, value_name = "N", value_parser = whole_number)]
    to: Option<u64>,
    /// The heaps in a position of a game [default: 1, or 2 where one heap says little]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u8).range(1..=3))]
    heaps: Option<u8>,
    /// The last move loses
    #[arg(long)]
    misere: bool,
    #[command(flatten)]
    table: TableArgs,
    /// A title of your own
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Write SVG to this file, or with `-` to stdout. Only an earlier picture is ever replaced
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let file = args.output.as_ref().filter(|path| path.as_os_str() != "-");
    file.map(|path| ensure_writable(path)).transpose()?;
    let mut picture = picture(args)?;
    if let Some(title) = &args.title {
        picture.title.clone_from(title);
    }
    if let Some(path) = file {
        whole_file::replace(path, picture.svg().as_bytes())?;
        terminal::note(format_args!("wrote {}", path.display()));
    } else if args.output.is_some() {
        let mut out = terminal::stdout();
        out.write_all(picture.svg().as_bytes())
            .and_then(|()| out.flush())?;
    } else {
        show(&picture);
    }
    Ok(Status::Success)
}

fn picture(args: &Args) -> Result<Picture> {
    let Some(subject) = args.subject.as_ref().filter(|path| path.as_os_str() != "-") else {
        let is_typed = args.subject.is_none() && io::stdin().is_terminal();
        ensure!(
            !is_typed,
            "name a game, as in `nimkit plot kayles`, or pipe in a table"
        );
        return table_picture(args, None);
    };
    let name = subject.to_string_lossy();
    // A payoff is drawn for every bonus at once, so the name needs no parameter.
    let family = name.split(':').next().unwrap_or_default();
    let is_named = |entry: &&Entry| entry.family().eq_ignore_ascii_case(family);
    if catalogue()
        .filter(is_named)
        .any(|entry| entry.abilities.figure == Figure::Payoff)
    {
        ensure!(
            !args.position.is_empty(),
            "give the heaps, as in `nimkit plot scoring 5 4 2`"
        );
        let heap = |word: &String| whole_number(word).map_err(|why| anyhow!("{word:?}: {why}"));
        let heaps = args.position.iter().map(heap).collect::<Result<Vec<_>>>()?;
        return Ok(Picture::of_payoff(&heaps)?);
    }
    let is_value = name.starts_with(['{', '±']) || name.starts_with("+-") || name == "value";
    if !args.position.is_empty() && (is_value || !subject.is_file())
        || is_value && !subject.exists()
    {
        return thermograph(&name, &args.position, is_value);
    }
    // A file may be called `rules`.
    if (name.contains(':') || !subject.exists())
        && let Some(survey) = own_game::named(&name)?
    {
        return own_picture(args, &survey);
    }
    let game = match name.parse::<Game>() {
        Ok(game) => game,
        Err(_) if subject.exists() || !name.contains(':') && name.contains(['.', '/', '\\']) => {
            return table_picture(args, Some(subject));
        }
        Err(error) => return Err(error.into()),
    };
    let entry = game.entry();
    ensure!(
        entry.abilities.ending != Ending::Partisan,
        "give a position for its thermograph, as in `nimkit plot {}`",
        entry.example
    );
    Ok(Picture::of_game(&game, scope(args, &game.to_string())?)?)
}

/// That of a position of the game `name`, or of the value that the words spell.
fn thermograph(name: &str, words: &[String], is_value: bool) -> Result<Picture> {
    let line = format!("{name} {}", words.join(" "));
    let subject = line.strip_prefix("value ").unwrap_or(&line).trim();
    let appraisal = if is_value {
        Appraisal::read(subject)?
    } else {
        let (game, position) = position_input::read(name, words, Play::Normal)?;
        position.appraisal()?.with_context(|| format!(
            "only `scoring` and partisan games are drawn from one position: for {game}, choose positions with --to and --heaps"
        ))?
    };
    Ok(Picture::of_thermograph(subject, &appraisal))
}

fn own_picture(args: &Args, survey: &Survey) -> Result<Picture> {
    let scope = scope(args, survey.name())?;
    let rows = Rows {
        last: scope.last,
        length: scope.heaps,
    };
    let mut table = own_game::table(survey, rows, scope.play)?;
    if scope.outcomes_only {
        table = own_game::outcomes(survey, &table);
    }
    let mut picture = Picture::of_table(&table)?;
    let convention = if args.misere { " in misere play" } else { "" };
    picture.title = format!("{} of {}{convention}", picture.title, survey.name());
    Ok(picture)
}

fn scope(args: &Args, game: &str) -> Result<Scope> {
    ensure!(
        args.position.is_empty(),
        "only `scoring` is drawn from one position: for {game}, choose positions with --to and --heaps"
    );
    Ok(Scope {
        heaps: args.heaps.map(usize::from),
        last: args.to,
        play: if args.misere {
            Play::Misere
        } else {
            Play::Normal
        },
        outcomes_only: args.table.outcomes,
    })
}

fn table_picture(args: &Args, file: Option<&Path>) -> Result<Picture> {
    ensure!(
        args.position.is_empty() && args.to.is_none() && args.heaps.is_none() && !args.misere,
        "a table is drawn as it is: a position, --to, --heaps and --misere go with a game"
    );
    Ok(Picture::of_table(&args.table.read(file)?)?)
}

/// A slip such as `-o table.csv` must not cost the user their work.
fn ensure_writable(path: &Path) -> Result<()> {
    let name = path.display();
    if path.is_file() {
        let mut start = Vec::new();
        File::open(path)
            .and_then(|file| file.take(100).read_to_end(&mut start))
            .with_context(|| format!("cannot read {name}"))?;
        ensure!(
            start.is_empty() || plot::is_picture(&start),
            "{name} exists, and `nimkit plot` did not draw it: choose another name, or remove it"
        );
    }
    ensure!(
        path.extension()
            .is_none_or(|ending| ending.eq_ignore_ascii_case("svg")),
        "the picture is SVG, so name it {}",
        path.with_extension("svg").display()
    );
    Ok(())
}

fn show(picture: &Picture) {
    let size = console::Term::stdout().size_checked();
    let lines = picture.text(size.map_or(80, |(_, columns)| columns.into()));
    let mut text = String::new();
    for (index, line) in lines.iter().enumerate() {
        for run in line.chunk_by(|a, b| a.colour == b.colour) {
            let plain = if index == 0 { STRONG } else { Style::new() };
            let style = run[0]
                .colour
                .map_or(plain, |colour| nearest(colour).on_default());
            let run: String = run.iter().map(|glyph: &Glyph| glyph.character).collect();
            text += &paint(style, run).to_string();
        }
        text.push('\n');
    }
    terminal::print(text);
}

/// The nearest in the cube of 216 colours, which far more terminals know than true colour.
fn nearest(colour: Rgb) -> Ansi256Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let step = |level: u8| (0..6).min_by_key(|&step| LEVELS[usize::from(step)].abs_diff(level));
    let [red, green, blue] = colour.map(|level| step(level).unwrap_or(0u8));
    Ansi256Color(16 + 36 * red + 6 * green + blue)
}
