//! Puts many questions to one model: from the cache if it can, and otherwise within the limits.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::{StreamExt, stream::FuturesUnordered};
use tokio::time::{Instant, sleep_until};

use super::batch::{Batch, Job, quote};
use super::budget::{Admission, Budget, Quote};
use super::choice::{Backend, Model};
use super::pace::Pace;
use super::price::Dollars;
use super::question::{Attempt, Question};
use super::{agent::Agent, api::Client};
use crate::finding::reply::Reply;
use crate::subject::Options;

const TIMEOUT_SECONDS: u64 = 600;

/// The limits that all the requests of a command share.
#[derive(Debug)]
pub struct Asker {
    jobs: usize,
    retries: u32,
    budget: Budget,
}

#[derive(Debug, Clone)]
pub struct Asked {
    /// An error is a runner error. A refusal or a cut-off is a reply: see its `stop`.
    pub reply: Result<Reply, String>,
    /// Nothing was sent for it.
    pub cached: bool,
}

/// What asking would take.
#[derive(Debug, Clone, Copy, Default)]
pub struct Estimate {
    pub requests: usize,
    pub cached: usize,
    pub input_tokens: u64,
    /// The likely and the highest cost in dollars, if the price is known.
    pub cost: Option<(f64, f64)>,
}

impl Estimate {
    pub const COLUMNS: [&str; 5] =
        ["requests", "cached", "input tokens", "likely cost", "highest cost"];

    pub fn columns(&self) -> [String; 5] {
        let [likely, highest] = match self.cost {
            Some((likely, highest)) => [likely, highest].map(|cost| Dollars(cost).to_string()),
            None => ["unknown".into(), "unknown".into()],
        };
        let [requests, cached] = [self.requests, self.cached].map(|count| count.to_string());
        [requests, cached, self.input_tokens.to_string(), likely, highest]
    }
}

impl std::fmt::Display for Estimate {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let requests = crate::support::text::counted(self.requests, "request");
        write!(f, "{requests}, about {} input tokens, ", self.input_tokens)?;
        match self.cost {
            Some((likely, most)) => {
                write!(f, "about {}, at most {}", Dollars(likely), Dollars(most))
            }
            None => write!(f, "cost unknown"),
        }
    }
}

impl Asker {
    pub fn new(jobs: usize, retries: u32, max_cost: Option<Dollars>) -> Self {
        Self { jobs: jobs.max(1), retries, budget: Budget::new(max_cost) }
    }

    /// In dollars, by this process, with a guess for each request whose bill is not known.
    pub fn spent(&self) -> f64 {
        self.budget.spent()
    }

    /// Fails if there is a limit on cost that could not be kept for `model`.
    pub fn check_budget(&self, model: &Model) -> Result<()> {
        let (is_priced, remedy) = match &model.backend {
            Backend::Api(..) => (model.price.is_some(), "add it with --prices FILE"),
            Backend::Agent(agent) => (agent.reports_cost(), "set `cost_at` in its manifest"),
        };
        ensure!(
            is_priced || self.budget.limit.is_none(),
            "--max-cost cannot be kept, since the price of {} is unknown; {remedy}",
            model.name
        );
        Ok(())
    }

    /// Sends nothing.
    pub fn estimate(
        &self,
        model: &Model,
        questions: &[Question],
        options: &Options,
    ) -> Result<Estimate> {
        let batch = Batch::open(model, questions, options)?;
        let unasked = || batch.queue.iter().map(|job| &questions[job.question]);
        let add = |(likely, most), quote: Quote| (likely + quote.likely, most + quote.at_most);
        Ok(Estimate {
            requests: batch.queue.len(),
            cached: batch.answers.values().filter(|asked| asked.cached).count(),
            input_tokens: unasked().map(Question::tokens).sum(),
            cost: model.price.map(|_| unasked().map(|it| quote(model, it)).fold((0.0, 0.0), add)),
        })
    }

    /// One result for each question, in their order. It announces and counts them as progress.
    pub fn ask(
        &self,
        model: &Model,
        questions: &[Question],
        options: &Options,
    ) -> Result<Vec<Asked>> {
        self.check_budget(model)?;
        let mut batch = Batch::open(model, questions, options)?;
        options.progress.expect(questions.len());
        options.progress.advance(questions.len() - batch.queue.len());
        if !batch.queue.is_empty() {
            let timeout = Duration::from_secs(options.timeout.unwrap_or(TIMEOUT_SECONDS));
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let line = match &model.backend {
                Backend::Api(settings, address) => {
                    Line::Api(Client::new(settings, address, timeout)?)
                }
                Backend::Agent(agent) => Line::Agent(agent, timeout),
            };
            runtime.block_on(self.work(&mut batch, &line));
        }
        Ok(batch.into_results())
    }

    async fn work(&self, batch: &mut Batch<'_>, line: &Line<'_>) {
        let mut pace = Pace::new(self.jobs, self.retries);
        let mut in_flight = FuturesUnordered::new();
        let mut reserved: HashMap<usize, f64> = HashMap::new();
        while !(batch.queue.is_empty() && in_flight.is_empty()) {
            let is_paused = Instant::now() < pace.resume_at;
            while !is_paused
                && in_flight.len() < pace.window()
                && let Some(&job) = batch.queue.front()
            {
                let (question, quote) = (&batch.questions[job.question], batch.quote(job));
                let others = (!reserved.is_empty()).then(|| reserved.values().sum());
                match self.budget.admit(quote, others) {
                    Admission::Wait => break,
                    Admission::Stop => batch.halt(&self.out_of_money()),
                    Admission::Go => {
                        batch.queue.pop_front();
                        reserved.insert(job.question, quote.at_most.max(quote.likely));
                        in_flight.push(async move {
                            let began = Instant::now();
                            (job, began, line.send(question).await)
                        });
                    }
                }
            }
            let (job, began, attempt) = tokio::select! {
                Some(ended) = in_flight.next() => ended,
                () = sleep_until(pace.resume_at), if is_paused && !batch.queue.is_empty() => continue,
                else => continue,
            };
            reserved.remove(&job.question);
            let job = Job { attempts: job.attempts + 1, ..job };
            match attempt {
                Ok(reply) => {
                    pace.replied();
                    match batch.accept(job, reply, began.elapsed()) {
                        Some(dollars) => self.budget.charge(dollars),
                        None if self.budget.limit.is_none() => {}
                        None => batch
                            .halt("not asked: a reply gave no cost, so --max-cost cannot be kept"),
                    }
                }
                Err(failure) => {
                    let likely = batch.quote(job).likely;
                    self.budget.charge(failure.billed.map_or(0.0, |known| known.max(likely)));
                    batch.reject(job, pace.failed(failure, began, job.attempts));
                }
            }
        }
    }

    fn out_of_money(&self) -> String {
        let limit = self.budget.limit.unwrap_or(Dollars(0.0));
        format!("not asked, to stay within --max-cost {limit}; run again to go on from here")
    }
}

enum Line<'a> {
    Api(Client<'a>),
    Agent(&'a Agent, Duration),
}

impl Line<'_> {
    async fn send(&self, question: &Question<'_>) -> Attempt {
        match self {
            Self::Api(client) => client.send(question).await,
            Self::Agent(agent, timeout) => agent.send(question, *timeout).await,
        }
    }
}
