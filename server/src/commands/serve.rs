use std::io::{IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;

use tracing_subscriber::EnvFilter;

use super::Failure;
use crate::app::App;
use crate::config::Config;
use crate::entropy::SystemEntropy;

pub async fn run(config: Config) -> Result<ExitCode, Failure> {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "info,sqlx=error".into());
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    logs.with_ansi(std::io::stderr().is_terminal()).init();

    let stop = stop_signal()?;
    let app = App::start(config, Arc::new(SystemEntropy)).await?;
    // Serving matters more than a closed standard output.
    let _ = std::io::stdout().write_all(banner(&app).as_bytes());
    stop.await;
    app.stop().await;
    Ok(ExitCode::SUCCESS)
}

fn banner(app: &App) -> String {
    let friends = match app.config.public_url.clone().or_else(|| app.network_url()) {
        Some(url) => format!("Friends use {url}"),
        None => "Only this computer can reach it; add --listen 0.0.0.0:8080 for others".into(),
    };
    format!("Play at {}\n{friends}\nData is in {}\n", app.local_url(), app.store.location())
}

/// Listens from now on, so that a signal during start-up is not fatal.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
