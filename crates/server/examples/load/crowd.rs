//! Many bots that send what players send, and run no game.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use doom_room::limits::CHECK_INTERVAL_TICS;
use doom_room::*;
use futures::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Result;

/// How many tics ahead a bot sends its commands, as a player does at a round trip of 150 ms.
const LEAD_TICS: u32 = 7;
const TICS_PER_PING: u32 = 9;
/// The rooms are opened over this time. Nothing is measured until a second after it.
const RAMP: Duration = Duration::from_secs(3);
const WARM_UP: Duration = Duration::from_secs(6);

/// What bots have seen while it counted.
#[derive(Default)]
struct Seen {
    /// For each tic, the seconds from when it was due to be final until it arrived.
    delays: Vec<f64>,
    /// How many tics had none of the bot's own commands, and how many should have had.
    late: usize,
    commands: usize,
}

struct Bot {
    socket: WebSocketStream<TcpStream>,
    epoch: Instant,
    /// The least difference between a ping's arrival and its sending. On loopback that is the offset of the clocks.
    offset: f64,
    you: Option<MemberId>,
    start: Option<MatchStart>,
    seen: Seen,
}

pub async fn run(address: SocketAddr, rooms: u32, spectators: u32, seconds: u64) -> Result<()> {
    let epoch = Instant::now();
    let end = epoch + WARM_UP + Duration::from_secs(seconds);
    let mut bots = JoinSet::new();
    for room in 0..rooms {
        let invite = Invite::Play(Key(std::array::from_fn(|_| fastrand::u8(..))));
        for index in 0..SEATS as u32 + spectators {
            let (invite, wait) = match index.checked_sub(SEATS as u32) {
                None => (invite, RAMP * room / rooms),
                Some(spectator) => {
                    (invite.for_watching(), RAMP + Duration::from_secs(2) * (spectator + 1) / spectators)
                }
            };
            bots.spawn(async move {
                tokio::time::sleep(wait).await;
                let mut bot = Bot::join(address, invite, epoch).await?;
                match tokio::time::timeout_at(end.into(), bot.play()).await {
                    Ok(outcome) => outcome.map(|()| bot.seen),
                    Err(_) => Ok(bot.seen),
                }
            });
        }
    }
    tokio::time::sleep_until((epoch + WARM_UP).into()).await;
    println!("measuring");

    let mut all = Seen::default();
    let mut fewest_tics = usize::MAX;
    while let Some(seen) = bots.join_next().await {
        let Seen { delays, late, commands } = seen??;
        fewest_tics = fewest_tics.min(delays.len());
        all.delays.extend(delays);
        all.late += late;
        all.commands += commands;
    }
    all.delays.sort_by(f64::total_cmp);
    let p99 = all.delays.get(all.delays.len() * 99 / 100).ok_or("no tic has arrived")? * 1000.0;
    let late = all.late as f64 * 100.0 / all.commands as f64;
    let rate = fewest_tics as f64 / seconds as f64;
    println!(r#"{{"p99Ms":{p99},"percentLate":{late},"ticsPerSecond":{rate}}}"#);
    Ok(())
}

impl Bot {
    async fn join(address: SocketAddr, invite: Invite, epoch: Instant) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let url = format!("ws://{address}/rooms/{}", invite.room());
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let socket = client_async_with_config(url, stream, Some(config)).await?.0;
        let mut bot = Self { socket, epoch, offset: f64::MAX, you: None, start: None, seen: Seen::default() };
        let ticket = Key(std::array::from_fn(|_| fastrand::u8(..)));
        bot.send(ToRoom::Hello(Hello { invite, ticket, name: String::new(), opens: true, resume: None }))
            .await?;
        bot.send(ToRoom::Ping(epoch.elapsed())).await?;
        Ok(bot)
    }

    async fn send(&mut self, message: ToRoom) -> Result<()> {
        Ok(self.socket.send(message.encode().into()).await?)
    }

    async fn play(&mut self) -> Result<()> {
        loop {
            let frame = self.socket.next().await.ok_or("the server has hung up")??;
            if !frame.is_binary() {
                continue;
            }
            match FromRoom::decode(&frame.into_data())? {
                FromRoom::Welcome { you, .. } => self.you = Some(you),
                FromRoom::Closed(closure) => return Err(closure.into()),
                FromRoom::Pong { sent, arrived } => {
                    self.offset = self.offset.min(arrived.as_secs_f64() - sent.as_secs_f64());
                }
                FromRoom::Roster(roster) if self.start.is_none() => self.get_ready(&roster).await?,
                FromRoom::Started(start) => self.start = Some(start),
                FromRoom::Tics { first_tic, tics } => {
                    for (number, tic) in (first_tic..).zip(tics) {
                        self.answer_tic(number, tic).await?;
                    }
                }
                _ => {}
            }
        }
    }

    async fn get_ready(&mut self, roster: &Roster) -> Result<()> {
        let players = || roster.players.iter().flatten();
        let Some(own) = players().find(|player| Some(player.id) == self.you) else { return Ok(()) };
        if own.is_host && roster.settings.is_none() {
            let files = Files { fingerprint: 0, names: Vec::new() };
            self.send(ToRoom::Configure(Settings {
                files,
                demo_header: Vec::new(),
                frag_limit: 0,
                minutes: 0,
            }))
            .await
        } else if !own.is_ready {
            self.send(ToRoom::Ready(true)).await
        } else if own.is_host && players().filter(|player| player.is_ready).count() == SEATS {
            self.send(ToRoom::Start).await
        } else {
            Ok(())
        }
    }

    async fn answer_tic(&mut self, number: u32, tic: Tic) -> Result<()> {
        let start = self.start.as_ref().ok_or("a tic has come before the start")?;
        let seat = start.players.iter().position(|player| player.as_ref().map(|player| player.0) == self.you);
        let now = self.epoch.elapsed();
        if now > WARM_UP {
            let due = (start.time + time_of_tics(number)).as_secs_f64();
            self.seen.delays.push(now.as_secs_f64() + self.offset - due);
            if let Some(seat) = seat {
                // The room fills in with commands that do not turn.
                self.seen.late += usize::from(tic[seat].turn == 0);
                self.seen.commands += 1;
            }
        }
        // A spectator gets all tics so far at once, and answers only those that are new.
        let is_new = now.as_secs_f64() + self.offset < (start.time + time_of_tics(number + 35)).as_secs_f64();
        if number.is_multiple_of(TICS_PER_PING) && is_new {
            self.send(ToRoom::Ping(now)).await?;
        }
        if seat.is_some() {
            let command = Command { forward: 50, strafe: fastrand::i8(-40..40), turn: 1, buttons: 0 };
            self.send(ToRoom::Commands { first_tic: number + LEAD_TICS, commands: vec![command] }).await?;
            if (number + 1).is_multiple_of(CHECK_INTERVAL_TICS) {
                self.send(ToRoom::Hash { tics: number + 1, hash: number }).await?;
            }
        }
        Ok(())
    }
}
