//! Puts many questions to one model: from the cache if it can, and otherwise within the limits.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::{StreamExt, stream::FuturesUnordered};
use tokio::time::{Instant, sleep_until};

use super::budget::{Admission, Budget, Quote};
use super::choice::{Backend, Model};
use super::pace::{Next, Pace};
use super::price::Dollars;
use super::question::{Attempt, Question};
use super::{agent::Agent, api::Client};
use crate::finding::reply::{Reply, Stop, Usage};
use crate::record::cache::Shelf;
use crate::subject::Options;
use crate::support::{digest, progress::Progress};

const TIMEOUT_SECONDS: u64 = 600;
/// A few findings, without much reasoning.
const LIKELY_OUTPUT_TOKENS: u64 = 400;
/// What a server adds around the messages.
const FRAMING_TOKENS: u64 = 500;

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

    /// In dollars, by this process. Cached replies cost nothing.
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
                let question = &batch.questions[job.question];
                let mut quote = quote(batch.model, question);
                quote.likely = quote.likely.max(batch.dearest);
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
                    self.budget.charge(batch.accept(job, reply, began.elapsed()));
                }
                Err(failure) => batch.reject(job, pace.failed(failure, began, job.attempts)),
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

fn quote(model: &Model, question: &Question) -> Quote {
    let (Backend::Api(settings, _), Some(price)) = (&model.backend, model.price) else {
        return Quote { likely: 0.0, at_most: f64::INFINITY };
    };
    let cost = |input, output| price.of(Usage { input, cached_input: 0, output });
    let limit = u64::from(settings.max_output_tokens);
    let schema = question.schema.map_or(0, |schema| schema.as_str().len());
    Quote {
        likely: cost(question.tokens(), limit.min(LIKELY_OUTPUT_TOKENS)),
        // No token is shorter than a byte.
        at_most: cost((question.bytes() + schema) as u64 + FRAMING_TOKENS, limit),
    }
}

#[derive(Clone, Copy)]
struct Job {
    question: usize,
    attempts: u32,
}

/// The questions for one model, and what has become of each.
struct Batch<'a> {
    model: &'a Model,
    questions: &'a [Question<'a>],
    progress: &'a dyn Progress,
    shelf: Shelf,
    keys: Vec<String>,
    /// For each question, the first one that is the same. Only that one is sent, so that a run
    /// gives the cells that the cache will give.
    firsts: Vec<usize>,
    answers: HashMap<usize, Asked>,
    queue: VecDeque<Job>,
    /// Why nothing more is sent.
    halted: Option<String>,
    dearest: f64,
    doubts_length: bool,
}

impl<'a> Batch<'a> {
    fn open(model: &'a Model, questions: &'a [Question], options: &Options<'a>) -> Result<Self> {
        let shelf = match &model.backend {
            Backend::Api(settings, address) => {
                Shelf::open(&("model", settings, address.url.as_str()), options.use_cache)?
            }
            Backend::Agent(agent) => {
                Shelf::open(&("agent", &agent.digest, agent.version()?), options.use_cache)?
            }
        };
        let key = |question: &Question| {
            let files = question.workspace.files.filter(|_| model.is_agent());
            digest::of_value(&(&question.prompt, question.schema, question.repeat, files))
        };
        let keys: Vec<String> = questions.iter().map(key).collect();
        let mut seen = HashMap::new();
        let firsts: Vec<usize> =
            keys.iter().enumerate().map(|(index, key)| *seen.entry(key).or_insert(index)).collect();
        let (mut answers, mut queue) = (HashMap::new(), VecDeque::new());
        for (index, question) in questions.iter().enumerate().filter(|(at, _)| firsts[*at] == *at) {
            if model.context_tokens.is_some_and(|most| question.tokens() >= u64::from(most.get())) {
                let reply = priced(model, Reply::new("", Stop::ContextOverflow));
                answers.insert(index, Asked { reply: Ok(reply), cached: false });
            } else if let Some(reply) = shelf.get(&keys[index]) {
                answers.insert(index, Asked { reply: Ok(priced(model, reply)), cached: true });
            } else {
                queue.push_back(Job { question: index, attempts: 0 });
            }
        }
        Ok(Self {
            model,
            questions,
            progress: options.progress,
            shelf,
            keys,
            firsts,
            answers,
            queue,
            halted: None,
            dearest: 0.0,
            doubts_length: false,
        })
    }

    /// Stores a reply at once, and returns what to charge for it.
    fn accept(&mut self, job: Job, reply: Reply, latency: Duration) -> f64 {
        let question = &self.questions[job.question];
        let reply = Reply { latency_ms: latency.as_millis() as u64, ..reply };
        // It cost nothing, and the server may have a larger context next time.
        let was_turned_away = reply.stop == Stop::ContextOverflow && reply.usage.is_none();
        if !was_turned_away && let Err(error) = self.shelf.put([(&self.keys[job.question], &reply)])
        {
            self.halt(&format!("not asked, since replies cannot be kept: {error:#}"));
        }
        self.check_length(question, &reply);
        let reply = priced(self.model, reply);
        // Against a limit, a reply that does not say what it used counts as the worst case.
        let worst = || self.model.price.map(|_| quote(self.model, question).at_most);
        let charge = reply.cost.or_else(worst).unwrap_or(self.dearest);
        self.dearest = self.dearest.max(charge);
        self.settle(job, Ok(reply));
        charge
    }

    /// Ollama, for one, drops what does not fit its context and answers all the same.
    fn check_length(&mut self, question: &Question, reply: &Reply) {
        let Some(usage) = reply.usage.filter(|_| !self.doubts_length) else { return };
        if usage.input >= 1024 && usage.input * 2 < question.tokens() {
            self.doubts_length = true;
            self.progress.note(&format!(
                "{} read {} tokens of a prompt of about {}. If its server cuts prompts short, \
                 give --context-tokens, or its verdicts mean little.",
                self.model.name,
                usage.input,
                question.tokens()
            ));
        }
    }

    fn reject(&mut self, job: Job, next: Next) {
        match (next, self.halted.clone()) {
            // At the back, one question that always fails cannot hold up the others.
            (Next::Retry, None) => self.queue.push_back(job),
            (Next::Retry, Some(reason)) | (Next::GiveUp(reason), _) => {
                self.settle(job, Err(reason))
            }
            (Next::Halt(reason), _) => {
                self.halt(&reason);
                self.settle(job, Err(reason));
            }
        }
    }

    fn halt(&mut self, reason: &str) {
        self.halted.get_or_insert_with(|| reason.to_owned());
        while let Some(job) = self.queue.pop_front() {
            self.settle(job, Err(reason.to_owned()));
        }
    }

    fn settle(&mut self, job: Job, reply: Result<Reply, String>) {
        self.answers.insert(job.question, Asked { reply, cached: false });
        self.progress.advance(1);
    }

    fn into_results(self) -> Vec<Asked> {
        let result = |(index, question): (usize, &Question)| {
            let Asked { reply, cached } = self.answers[&self.firsts[index]].clone();
            Asked {
                cached: cached || (self.firsts[index] != index && reply.is_ok()),
                reply: reply.map(|reply| Reply { prompt: question.prompt.clone(), ..reply }),
            }
        };
        self.questions.iter().enumerate().map(result).collect()
    }
}

/// The cache holds tokens, not dollars, so a corrected price needs no new request.
fn priced(model: &Model, reply: Reply) -> Reply {
    let by_tokens = model.price.zip(reply.usage).map(|(price, usage)| price.of(usage));
    let is_free = reply.stop == Stop::ContextOverflow && reply.usage.is_none();
    let unused = model.price.filter(|_| is_free).map(|_| 0.0);
    Reply { cost: reply.cost.or(by_tokens).or(unused), ..reply }
}
