//! The JSON that the extension sends for one problem.

use std::str::FromStr;

use judge::text;
use serde::Deserialize;

use crate::draft::Draft;
use crate::samples::Sample;
use crate::setting::one_line;
use crate::sites;

/// What the extension sends for a limit that it did not find on the page.
const DEFAULT_MILLIS: f64 = 1000.0;
const DEFAULT_MB: f64 = 1024.0;

/// One problem, as the extension read it from a page.
#[derive(Debug)]
pub struct Delivery {
    /// The problem.
    pub draft: Draft,
    /// Its samples.
    pub samples: Vec<Sample>,
    /// The click that sent it. Old versions of the extension do not say.
    pub batch: Option<Batch>,
}

/// The problems that one click sends.
#[derive(Clone, Debug, Deserialize)]
pub struct Batch {
    /// The same for all of them.
    pub id: String,
    /// How many there are.
    pub size: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Payload {
    name: String,
    url: Option<String>,
    interactive: Option<bool>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In MB.
    memory_limit: Option<f64>,
    tests: Vec<Test>,
    input: Option<Stream>,
    output: Option<Stream>,
    batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    r#type: String,
    file_name: Option<String>,
    pattern: Option<String>,
}

impl Delivery {
    /// Reads the body of a request, or says what is wrong with it.
    pub fn parse(body: &[u8]) -> Result<Self, String> {
        let json = text::clean(body);
        if !json.trim_ascii_start().starts_with(b"{") {
            return Err("expected one problem, as a JSON object".to_owned());
        }
        let payload: Payload = serde_json::from_slice(&json).map_err(|error| error.to_string())?;
        let (url, title) = (payload.url.unwrap_or_default(), one_line(&payload.name));
        let mut draft = Draft::of_page(&url, Some(title)).map_err(|error| error.to_string())?;
        draft.title.take_if(|title| title.is_empty());
        draft.time_limit = limit(payload.time_limit, "ms");
        draft.memory_limit = limit(payload.memory_limit, "MB");
        if !draft
            .address()
            .is_some_and(|page| sites::states_limits(&page))
        {
            let made_up = [
                (payload.time_limit == Some(DEFAULT_MILLIS)).then_some("time-limit"),
                (payload.memory_limit == Some(DEFAULT_MB)).then_some("memory-limit"),
            ];
            draft.assumed.extend(made_up.into_iter().flatten());
        }
        draft.interactive = payload.interactive.unwrap_or_default();
        name_files(&mut draft, [payload.input, payload.output]);
        let sample = |(test, number): (Test, usize)| {
            let answer = test.output.as_deref().map(str::as_bytes);
            Sample::new(&number.to_string(), test.input.as_bytes(), answer)
                .marked_as_dialogue(draft.interactive)
        };
        Ok(Self {
            samples: payload.tests.into_iter().zip(1..).map(sample).collect(),
            draft,
            batch: payload.batch,
        })
    }

    /// Takes it for an interactive problem, whatever the extension said.
    pub fn mark_interactive(&mut self) {
        self.draft.interactive = true;
        let samples = self.samples.drain(..);
        self.samples = samples.map(|it| it.marked_as_dialogue(true)).collect();
    }
}

fn name_files(draft: &mut Draft, streams: [Option<Stream>; 2]) {
    // Hacker Cup hands out the input as a download and takes the output as an upload.
    let is_by_hand = streams.iter().flatten().any(|it| it.r#type == "regex");
    let uses = [
        (&mut draft.input_file, "reads its input from", "stdin"),
        (&mut draft.output_file, "writes its output to", "stdout"),
    ];
    for (stream, (setting, verb, usual)) in streams.into_iter().zip(uses) {
        if let Some(stream) = stream.filter(|stream| stream.r#type != usual) {
            let file = one_line(&stream.file_name.or(stream.pattern).unwrap_or_default());
            *setting = file.parse().ok().filter(|_| !is_by_hand);
            let here = if setting.is_some() { "that too" } else { usual };
            draft.cautions.push(format!(
                "On the judge a solution {verb} the file `{file}`. Tests here use {here}."
            ));
        }
    }
}

/// `None` also for a figure that no limit can be, such as 0.
fn limit<T: FromStr>(amount: Option<f64>, unit: &str) -> Option<T> {
    format!("{}{unit}", amount?).parse().ok()
}
