//! The large table for proofs, which is built only when the user asks.

use std::sync::atomic::{AtomicU8, Ordering};

use serde::Serialize;
use specta::Type;
use tauri::State;
use tauri::ipc::Channel;
use untwist_engine::tables::Tier;
use untwist_engine::{Error, Job};

use super::in_background;
use crate::Shared;
use crate::problem::Problem;

const JOB: &str = "table";

/// What a table would cost.
#[derive(Serialize, Type)]
pub struct TableOffer {
    megabytes: u32,
    seconds: u32,
}

/// The table that suits this device, unless proofs already have as good a one.
#[tauri::command]
#[specta::specta]
pub async fn table_on_offer(shared: State<'_, Shared>) -> Result<Option<TableOffer>, Problem> {
    let engine = shared.engine.clone();
    let offer = in_background(move || Ok(engine.tables().optimal_on_offer())).await?;
    Ok(offer.map(|table| TableOffer {
        megabytes: (table.bytes / 1_000_000) as u32,
        seconds: table.seconds.ceil() as u32,
    }))
}

/// Builds that table, with its progress in percent. Gives false if it was cancelled.
#[tauri::command]
#[specta::specta]
pub async fn build_table(
    progress: Channel<u8>,
    shared: State<'_, Shared>,
) -> Result<bool, Problem> {
    let (engine, job) = (
        shared.engine.clone(),
        Job { cancel: shared.named_jobs.replace(JOB.into()), threads: None },
    );
    let build = move || {
        let (bytes, reported) =
            (engine.tables().optimal_on_offer().map(|table| table.bytes), AtomicU8::new(0));
        engine.tables().build(Tier::Optimal, bytes, &job, &|table| {
            let percent = table.percent();
            if reported.fetch_max(percent, Ordering::Relaxed) < percent {
                // A send fails only when the window is gone.
                let _ = progress.send(percent);
            }
        })
    };
    match in_background(build).await {
        Ok(()) => Ok(true),
        Err(Error::Cancelled) => Ok(false),
        Err(error) => Err(error.into()),
    }
}

/// Stops building it.
#[tauri::command]
#[specta::specta]
pub fn cancel_table(shared: State<'_, Shared>) {
    shared.named_jobs.replace(JOB.into());
}
