//! `untwist serve`

use std::io::{self, BufRead, Read, Write};
use std::process::exit;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Weak};
use std::thread::{self, Scope};
use std::time::Duration;

use serde_json::{Map, Value};
use untwist_engine::words::message;
use untwist_engine::{Cancel, Error};
use untwist_requests::{Failure, Request, Runner};

pub const EXAMPLES: &str = "\
echo '{\"id\": \"a\", \"cube\": \"R U\", \"moves\": \"R F D L B\"}' | untwist serve
echo '{\"command\": \"scramble\", \"event\": \"222\"}' | untwist serve";

/// Twice the longest text of a cube, in bytes.
const LONGEST_LINE: u64 = 8 << 20;
/// How far the input is read ahead of the answers.
const MOST_WAITING: usize = 10_000;
const MOST_RUNNING: usize = 16;
/// A request with an id holds up those after it for no longer than this.
const PATIENCE: Duration = Duration::from_millis(250);

/// A line of the input.
struct Asked {
    ticket: Arc<Ticket>,
    request: Result<Request, Failure>,
}

/// What a request is known by, for as long as it is waiting or running.
struct Ticket {
    id: Option<Value>,
    cancel: Cancel,
}

/// Answers each line until the input ends, and then finishes what was asked.
pub fn run(runner: &'static Runner) -> Result<(), Failure> {
    let (waiting, queue) = mpsc::sync_channel(MOST_WAITING);
    thread::scope(|scope| {
        let no_thread = Error::io(message!("io-thread"));
        thread::Builder::new()
            .spawn_scoped(scope, move || work_through(queue, runner, scope))
            .map_err(no_thread)?;
        let read = read_lines(io::stdin().lock(), |asked| drop(waiting.send(asked)));
        drop(waiting);
        Ok(read.map_err(Error::io(message!("io-read", path = "-")))?)
    })
}

/// A cancel does not wait its turn.
fn read_lines(mut input: impl BufRead, ask: impl Fn(Asked)) -> io::Result<()> {
    let mut tickets: Vec<Weak<Ticket>> = Vec::new();
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let mut fields = if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(Error::OutOfRange(message!("request-too-long", limit = LONGEST_LINE >> 20)).into())
        } else {
            match untwist_files::text(&line).trim() {
                "" => continue,
                json => Request::fields_in(json),
            }
        };
        let id = fields.as_mut().ok().and_then(|fields| fields.shift_remove("id"));
        let is_cancel = |fields: &Map<_, _>| fields.get("command").is_some_and(|it| it == "cancel");
        let request = match fields {
            Ok(fields) if is_cancel(&fields) && fields.len() == 1 && id.is_some() => {
                let named = tickets.iter().filter_map(Weak::upgrade).filter(|it| it.id == id);
                named.for_each(|ticket| ticket.cancel.cancel());
                continue;
            }
            Ok(fields) if is_cancel(&fields) => {
                Err(Failure::usage(message!("request-cancel-what")))
            }
            fields => fields.and_then(|fields| Request::of(&fields)),
        };
        if tickets.len() > 2 * MOST_WAITING {
            tickets.retain(|ticket| ticket.strong_count() > 0);
        }
        let ticket = Arc::new(Ticket { id, cancel: Cancel::default() });
        tickets.push(Arc::downgrade(&ticket));
        ask(Asked { ticket, request });
    }
}

/// Answers in order, except that a long request with an id is left to go on beside the later ones.
fn work_through<'a>(queue: Receiver<Asked>, runner: &'static Runner, scope: &'a Scope<'a, '_>) {
    let mut running: Vec<Receiver<()>> = Vec::new();
    for asked in queue {
        running.retain(|end| end.try_recv() == Err(mpsc::TryRecvError::Empty));
        let is_long =
            asked.ticket.id.is_some() && asked.request.as_ref().is_ok_and(|it| !it.is_brief());
        if !is_long || running.len() + 1 >= MOST_RUNNING {
            answer(&asked, runner);
            continue;
        }
        let (asked, (unfinished, end)) = (Arc::new(asked), mpsc::channel());
        let own = asked.clone();
        let work = move || {
            answer(&own, runner);
            drop(unfinished);
        };
        match thread::Builder::new().spawn_scoped(scope, work) {
            Ok(_) if end.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) => {
                running.push(end)
            }
            Ok(_) => {}
            Err(_) => answer(&asked, runner),
        }
    }
}

/// Each result waits for the next, since it has to say whether there is one.
fn answer(Asked { ticket, request }: &Asked, runner: &'static Runner) {
    let mut held = None;
    let mut give =
        |result| held.replace(result).into_iter().for_each(|earlier| print(ticket, earlier, true));
    let failure = match request {
        Ok(request) => runner.answer(request, &ticket.cancel, &mut give).err().map(|it| it.json()),
        Err(failure) => Some(failure.json()),
    };
    failure.into_iter().for_each(give);
    print(ticket, held.unwrap_or(Value::Object(Map::new())), false);
}

fn print(ticket: &Ticket, mut result: Value, has_more: bool) {
    if let Some(id) = &ticket.id {
        result["id"] = id.clone();
    }
    if has_more {
        result["more"] = true.into();
    }
    // With nobody left to read the answers, the requests that are running are of no use.
    if let Err(error) = io::stdout().write_all(format!("{result}\n").as_bytes()) {
        exit((error.kind() != io::ErrorKind::BrokenPipe).into());
    }
}
