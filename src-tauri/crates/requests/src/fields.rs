//! A request as a JSON object, whose fields are its flags with `_` for `-`.

use std::cell::RefCell;

use clap::{Arg, ArgAction, Command, FromArgMatches, Subcommand};
use serde_json::{Map, Value};
use untwist_engine::Error;
use untwist_engine::cube::notation::NotationError;
use untwist_engine::words::{Argument, message};

use crate::{Failure, Photo, Request};

/// The fields of one object.
pub type Fields = Map<String, Value>;

thread_local! {
    /// Building it takes longer than a solve.
    static PARSER: RefCell<Command> = RefCell::new(parser());
}

fn parser() -> Command {
    let bare = Command::new("untwist").no_binary_name(true);
    let mut parser = Request::augment_subcommands(bare);
    parser.build();
    parser
}

fn name_of(flag: &Arg) -> String {
    flag.get_long().map_or(flag.get_id().to_string(), |long| long.replace('-', "_"))
}

fn flags_of(command: &Command) -> impl Iterator<Item = &Arg> {
    command.get_arguments().filter(|flag| flag.get_id() != "help")
}

/// The fields that a command takes.
pub fn field_names(command: &str) -> Vec<String> {
    PARSER.with_borrow(|parser| {
        parser.find_subcommand(command).into_iter().flat_map(flags_of).map(name_of).collect()
    })
}

impl Request {
    /// What some JSON asks. For each name among its `photos`, the photo itself may be given.
    pub fn read(json: &str, photos: Vec<Option<Photo>>) -> Result<Request, Failure> {
        let mut request = Request::of(&Request::fields_in(json)?)?;
        if let Request::Scan(scan) = &mut request {
            scan.given = photos;
        }
        Ok(request)
    }

    /// The fields of the object that some JSON is.
    pub fn fields_in(json: &str) -> Result<Fields, Failure> {
        match serde_json::from_str(json) {
            Ok(Value::Object(fields)) => Ok(fields),
            Ok(_) => Err(Failure::usage(message!("request-no-object"))),
            Err(error) => {
                let message =
                    message!(if error.is_eof() { "json-cut-short" } else { "json-broken" });
                Err(Error::from(NotationError::Invalid { message, span: 0..json.chars().count() })
                    .into())
            }
        }
    }

    /// What some fields ask. `command` is `solve` unless it is given, and a field that is `null` is left out.
    pub fn of(fields: &Fields) -> Result<Request, Failure> {
        PARSER.with_borrow_mut(|parser| {
            let name =
                fields.get("command").filter(|it| !it.is_null()).map_or("solve".into(), text_of);
            let Some(command) = parser.find_subcommand(&name).filter(|_| name != "help") else {
                let names =
                    parser.get_subcommands().map(Command::get_name).filter(|&it| it != "help");
                return Err(Failure::usage(message!(
                    "request-no-command",
                    name,
                    names = Argument::from_iter(names)
                )));
            };
            let words = words_for(command, fields)?;
            let request = parser
                .try_get_matches_from_mut(words)
                .and_then(|mut it| Request::from_arg_matches_mut(&mut it));
            request.map_err(|error| {
                // Options go first, since `--to <CUBE>` has in it what the cube is shown as.
                let flags = parser.find_subcommand(&name).into_iter().flat_map(|it| {
                    flags_of(it).filter(|flag| !flag.is_positional()).chain(it.get_positionals())
                });
                let renamed =
                    |text: String, flag: &Arg| text.replace(&flag.to_string(), &name_of(flag));
                Failure::of_flags(&flags.fold(error.to_string(), renamed))
            })
        })
    }
}

/// The arguments that the command would be given.
fn words_for(command: &Command, fields: &Fields) -> Result<Vec<String>, Failure> {
    let (mut words, mut positional) = (vec![command.get_name().to_owned()], vec!["--".to_owned()]);
    // The answer is JSON in any case.
    for (field, value) in fields.iter().filter(|(field, _)| *field != "command" && *field != "json")
    {
        let dashed = field.replace('_', "-");
        let is_named = |flag: &&Arg| match flag.get_long() {
            Some(long) => {
                long == dashed || flag.get_all_aliases().is_some_and(|all| all.contains(&&*dashed))
            }
            None => flag.get_id() == field,
        };
        let Some(flag) = flags_of(command).find(is_named) else {
            let (field, names) = (
                String::from_iter(field.chars().take(40)),
                Argument::from_iter(flags_of(command).map(name_of)),
            );
            return Err(Failure::usage(message!(
                "request-no-field",
                command = command.get_name(),
                field,
                names
            )));
        };
        let is_plain = |value: &Value| value.is_string() || value.is_number();
        match (value, flag.get_action()) {
            (Value::Null, _) | (Value::Bool(false), ArgAction::SetTrue) => {}
            (Value::Bool(true), ArgAction::SetTrue) => words.push(format!("--{dashed}")),
            (_, ArgAction::SetTrue) => {
                return Err(Failure::usage(message!("request-give-truth", field = &**field)));
            }
            (&Value::Bool(is_so), _) if field == "mirrored" => {
                words.push(format!("--{dashed}={}", if is_so { "yes" } else { "no" }))
            }
            (Value::Array(items), ArgAction::Append) if items.iter().all(is_plain) => {
                positional.extend(items.iter().map(text_of))
            }
            _ if !value.as_array().map_or(is_plain(value), |items| items.iter().all(is_plain)) => {
                return Err(Failure::usage(message!("request-give-text", field = &**field)));
            }
            _ if flag.is_positional() => positional.push(text_of(value)),
            _ => words.push(format!("--{dashed}={}", text_of(value))),
        }
    }
    words.append(&mut positional);
    Ok(words)
}

/// A list, as of moves, is its items with spaces between them. `20.0` is `20`.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text_of)).join(" "),
        _ => value
            .as_f64()
            .filter(|_| value.is_f64())
            .map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}
