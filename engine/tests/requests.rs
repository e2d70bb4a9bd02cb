//! What the engine refuses. `web-client/e2e/engine.spec.ts` holds its replies against the server's.
#![cfg(test)]

use std::cell::Cell;
use std::rc::Rc;

use engine::{Context, Host, Unanswered};
use games::registry::GameKind;
use protocol::Code;
use serde_json::{Value, json};

/// Its clock stands still.
struct Browser {
    network: Rc<Cell<Option<GameKind>>>,
}

impl Host for Browser {
    fn steady_ms(&self) -> f64 {
        0.0
    }

    fn has_network(&self, game: GameKind) -> bool {
        self.network.get() == Some(game)
    }
}

struct Engine {
    context: Context,
    network: Rc<Cell<Option<GameKind>>>,
}

impl Engine {
    fn with(network: Option<GameKind>) -> Engine {
        let network = Rc::new(Cell::new(network));
        Engine { context: Context::new(Browser { network: network.clone() }), network }
    }

    fn ask(&mut self, kind: &str, request: &Value) -> Result<Value, Unanswered> {
        let reply = engine::answer(kind, &request.to_string(), &mut self.context)?;
        Ok(serde_json::from_str(&reply).unwrap())
    }

    fn needs(&mut self, kind: &str, request: &Value) -> GameKind {
        match self.ask(kind, request) {
            Err(Unanswered::Needs(game)) => game,
            other => panic!("{kind}: {other:?}"),
        }
    }
}

fn starting(table: &Value) -> Value {
    json!({"table": table, "seed": vec![0; 32], "wall_ms": 1})
}

fn record() -> Value {
    json!({"format": 1, "game": "awele", "rules": {}, "players": ["", ""], "log": []})
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let journal = json!({"format": 1, "base_seq": 0, "lines": ["{"], "names": [], "sharers": 0});
    let export = json!({"record": record(), "format": "pdf", "separator": "comma"});
    let puzzle = json!({"game": "awele", "puzzle": "?", "answers": []});
    let practice = json!({"record": record(), "entry": 0, "better": {"do": "fly"}});
    let mut engine = Engine::with(Some(GameKind::Awele));
    for (kind, request, code, cause) in [
        ("dance", json!(null), Code::UnknownType, "`dance`"),
        ("position", json!({"rules": {}}), Code::Malformed, "`moves`"),
        ("position", json!({"rules": {}, "moves": "Z"}), Code::Malformed, "'Z' is not a cup"),
        ("replay", json!({"game": "chess"}), Code::BadFile, "`chess`"),
        ("export", export, Code::Malformed, "`format`"),
        ("puzzle", puzzle, Code::Malformed, "puzzle"),
        ("practise", practice, Code::Malformed, "`fly`"),
        ("open_table", starting(&journal), Code::BadFile, "line 0"),
        ("table", json!({"event": "tick", "wall_ms": 1}), Code::NoSuchRoom, "No table"),
    ] {
        let Err(Unanswered::Problem(problem)) = engine.ask(kind, &request) else {
            panic!("{kind} took {request}");
        };
        assert_eq!(problem.code, code, "{kind}");
        assert!(problem.message.contains(cause), "{kind}: {}", problem.message);
    }
}

#[test]
fn nothing_thinks_without_its_own_games_network() {
    let mut engine = Engine::with(Some(GameKind::Elewenjewe));
    for (kind, request) in [
        ("analyse", json!({"rules": {}, "moves": ""})),
        ("coach", json!({"record": record(), "think_ms": 1})),
        ("practise", json!({"record": record(), "entry": 0, "better": null})),
    ] {
        assert_eq!(engine.needs(kind, &request), GameKind::Awele);
    }
}

#[test]
fn a_table_stays_open_while_its_network_is_fetched() {
    let mut engine = Engine::with(None);
    let setup = json!({"settings": {"game": "elewenjewe"}, "bots": ["expert"]});
    let saved = engine.ask("new_table", &starting(&setup)).unwrap();
    engine.ask("open_table", &starting(&saved)).unwrap();

    let connect = json!({"event": {"connect": {"conn": 1, "person": 0}}, "wall_ms": 2});
    assert_eq!(engine.needs("table", &connect), GameKind::Elewenjewe);
    engine.network.set(Some(GameKind::Elewenjewe));
    assert_eq!(engine.ask("table", &connect).unwrap()["is_playing"], true);
}
