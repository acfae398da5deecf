//! An outside program that trades lines with us, and that can neither block us nor outlive us.
//!
//! Each of its three streams has a thread, so that all waiting happens on channels with a timeout.
//! The threads end by themselves when the pipes close.

use std::io::{self, BufReader, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::line::{self, read_line};
use crate::seat::Halt;
use crate::{Fault, Stop};

/// Lines read ahead of the game. Beyond these the program waits for us.
const LINES_AHEAD: usize = 16;
/// Messages that may wait for the program to read them, once its pipe is full.
const MESSAGES_BEHIND: usize = 64;
/// How much of the end of its standard error is kept.
const COMPLAINT_BYTES: usize = 2048;
/// How often a wait looks whether the match has been stopped.
const POLL: Duration = Duration::from_millis(25);
/// How long a program gets to leave by itself, and its pipes to close.
const GRACE: Duration = Duration::from_millis(250);

pub(crate) struct Process {
    child: Box<dyn ChildWrapper>,
    /// Set once reaped. From then on its process id may be someone else's, and must not be killed.
    status: Option<io::Result<ExitStatus>>,
    input: Option<SyncSender<String>>,
    output: Receiver<Result<String, line::TooLong>>,
    complaint: Receiver<String>,
    timeout: Duration,
    stop: Stop,
}

impl Process {
    /// Starts a program in a group of its own, so that whatever it starts is killed with it.
    pub fn start(
        program: &str,
        args: &[String],
        timeout: Duration,
        stop: Stop,
    ) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let stdin = child.stdin().take().expect("it was piped");
        let stdout = child.stdout().take().expect("it was piped");
        let stderr = child.stderr().take().expect("it was piped");

        let (input, to_write) = mpsc::sync_channel(MESSAGES_BEHIND);
        let (lines, output) = mpsc::sync_channel(LINES_AHEAD);
        let (last_words, complaint) = mpsc::channel();
        let process =
            Self { child, status: None, input: Some(input), output, complaint, timeout, stop };
        thread::Builder::new().spawn(move || write_messages(stdin, &to_write))?;
        thread::Builder::new().spawn(move || read_lines(stdout, &lines))?;
        thread::Builder::new().spawn(move || last_words.send(last_line(stderr)))?;
        Ok(process)
    }

    /// Queues lines for the program. If it has gone, the next [`receive`](Self::receive) says so:
    /// a bot may well write its resignation and leave at once.
    pub fn send(&mut self, lines: String) -> Result<(), Halt> {
        match self.input.as_ref().map(|input| input.try_send(lines)) {
            Some(Err(TrySendError::Full(_))) => {
                Err(Halt::fault(Fault::Stall, "it does not read its input"))
            }
            _ => Ok(()),
        }
    }

    /// The program's next line, which must be complete within the timeout.
    pub fn receive(&mut self) -> Result<String, Halt> {
        let asked = Instant::now();
        loop {
            match self.output.recv_timeout(POLL) {
                Ok(Ok(line)) => return Ok(line),
                Ok(Err(too_long)) => return Err(Halt::fault(Fault::Flood, too_long)),
                Err(_) if self.stop.is_requested() => return Err(Halt::Stopped),
                Err(RecvTimeoutError::Timeout) if asked.elapsed() < self.timeout => {}
                Err(silence) => return Err(self.explain(silence)),
            }
        }
    }

    /// Closes the program's input and gives it a moment to leave.
    pub fn dismiss(&mut self) {
        self.input = None;
        let dismissed = Instant::now();
        while let Some(left) = GRACE.checked_sub(dismissed.elapsed())
            && self.output.recv_timeout(left).is_ok()
        {}
    }

    /// Ends a program that gave no answer, and finds out what became of it.
    fn explain(&mut self, silence: RecvTimeoutError) -> Halt {
        let status = self.kill();
        // Its children can keep the pipe open after it has left. Only Unix tells that from our kill.
        let left = cfg!(unix) && status.is_some_and(|status| status.code().is_some());
        let (fault, what) = match status {
            _ if silence == RecvTimeoutError::Timeout && !left => {
                (Fault::Stall, format!("no answer within {:?}", self.timeout))
            }
            Some(status) => (Fault::Crash, format!("it ended without an answer ({status})")),
            None => (Fault::Crash, "it ended without an answer".to_owned()),
        };
        match self.complaint.recv_timeout(GRACE) {
            Ok(words) if !words.is_empty() => {
                Halt::fault(fault, format!("{what}, after saying {}", line::quote(&words)))
            }
            _ => Halt::fault(fault, what),
        }
    }

    fn kill(&mut self) -> Option<ExitStatus> {
        let status = self.status.get_or_insert_with(|| {
            // This fails only when nobody is left to kill.
            let _ = self.child.start_kill();
            self.child.wait()
        });
        status.as_ref().ok().copied()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn write_messages(mut pipe: impl Write, messages: &Receiver<String>) -> io::Result<()> {
    messages.iter().try_for_each(|message| pipe.write_all(message.as_bytes()))
}

fn read_lines(pipe: impl Read, lines: &SyncSender<Result<String, line::TooLong>>) {
    let mut pipe = BufReader::new(pipe);
    while let Ok(Some(line)) = read_line(&mut pipe)
        && lines.send(line).is_ok()
    {}
}

/// Drains a stream in constant memory, and gives its last line that is not blank.
fn last_line(mut pipe: impl Read) -> String {
    let (mut tail, mut chunk) = (Vec::new(), [0; COMPLAINT_BYTES]);
    while let Ok(count @ 1..) = pipe.read(&mut chunk) {
        tail.extend_from_slice(&chunk[..count]);
        tail.drain(..tail.len().saturating_sub(COMPLAINT_BYTES));
    }
    String::from_utf8_lossy(&tail).trim().lines().last().unwrap_or_default().trim().to_owned()
}
