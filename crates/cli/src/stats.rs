//! `leptos-doom stats`: how each level of a demo went.

use std::io::Write;

use anyhow::Result;
use doom_engine::game::{Demo, Summary};
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::sim::Event;
use serde_json::{Value, json};

use crate::replay::{self, play};

#[derive(clap::Args)]
// The flattened arguments have a group of this name.
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    replay: replay::Arguments,
    /// Print one JSON object, with times in tics and the options that the demo was recorded with
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let mut levels = Vec::new();
    let demo = play(&arguments.replay, |game| {
        if game.events().contains(&Event::LevelEnd) {
            if arguments.json {
                levels.push(level_json(&game.summary()));
            } else {
                writeln!(out, "{}", game.summary())?;
            }
        }
        Ok(())
    })?;
    if arguments.json {
        writeln!(out, "{:#}", demo_json(&demo, levels))?;
    }
    Ok(())
}

fn demo_json(demo: &Demo, levels: Vec<Value>) -> Value {
    let options = demo.setup.options;
    json!({
        "map": demo.setup.map.to_string(),
        "skill": options.skill.number(),
        "no_monsters": options.no_monsters,
        "fast": options.fast,
        "respawn": options.respawn,
        "multiplayer": options.is_multiplayer,
        "coop_spawns": options.coop_spawns,
        "deathmatch": options.deathmatch.is_some(),
        "players": demo.setup.players.iter().filter(|&&is_present| is_present).count(),
        "tics": demo.tics.len(),
        "levels": levels,
        "notices": demo.notices,
    })
}

fn level_json(summary: &Summary) -> Value {
    let (found, total) = (summary.score(), summary.totals);
    json!({
        "map": summary.map.to_string(),
        "tics": summary.tics,
        "seconds": f64::from(summary.tics) / f64::from(TICS_PER_SECOND),
        "kills": { "found": found.kills, "total": total.kills },
        "items": { "found": found.items, "total": total.items },
        "secrets": { "found": found.secrets, "total": total.secrets },
    })
}
