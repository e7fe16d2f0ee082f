//! One request to a model's server. Each provider's own shapes are in a file of their own.

mod chat;
mod messages;
mod rejection;
mod responses;

use std::time::Duration;

use anyhow::{Context, Result};
use reqwest::{Response, header::CONTENT_TYPE, redirect::Policy};
use serde_json::Value;

use super::address::Address;
use super::question::{Attempt, Failure, Question, Remedy};
use super::{Provider, Settings, secret};
use crate::finding::reply::{Reply, Stop, Usage};
use crate::support::text::shorten;

const MAX_REPLY_BYTES: usize = 16 << 20;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// The name that OpenAI's formats want for a schema.
const SCHEMA_NAME: &str = "answer";

pub struct Client<'a> {
    http: reqwest::Client,
    settings: &'a Settings,
    address: &'a Address,
    timeout: Duration,
}

impl<'a> Client<'a> {
    pub fn new(settings: &'a Settings, address: &'a Address, timeout: Duration) -> Result<Self> {
        // It fails only if an earlier client has done it.
        #[allow(
            deprecated,
            reason = "ring has no post-quantum key exchange, but builds far quicker"
        )]
        rustls::crypto::ring::default_provider().install_default().ok();
        let mut http = reqwest::Client::builder()
            .user_agent(concat!("sinkbench/", env!("CARGO_PKG_VERSION")))
            // A redirect could carry the key or the code to an address that no one chose.
            .redirect(Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(timeout);
        if address.is_loopback() {
            http = http.no_proxy();
        }
        if address.is_loopback() && address.url.scheme() == "http" {
            // Reading the system's certificates takes longer than hundreds of local requests.
            http = http.tls_certs_only([]);
        }
        let http = http.build().context("cannot set up the HTTP client")?;
        Ok(Self { http, settings, address, timeout })
    }

    pub async fn send(&self, question: &Question<'_>) -> Attempt {
        let Self { settings, address, .. } = self;
        let schema = question.schema.filter(|_| settings.use_schema);
        let request = self.http.post(address.url.clone());
        let mut request = match settings.provider {
            Provider::Anthropic => request
                .header("anthropic-version", messages::VERSION)
                .json(&messages::request(settings, &question.prompt, schema)),
            Provider::OpenAi => {
                request.json(&responses::request(settings, &question.prompt, schema))
            }
            Provider::Compatible => {
                request.json(&chat::request(settings, &question.prompt, schema))
            }
        };
        if let Some(key) = &address.key {
            request = request.bearer_auth(key.expose());
        }
        let mut response = request.send().await.map_err(|error| self.broken(&error))?;
        let text = self.body(&mut response).await?;
        let mut body = serde_json::from_str(&text).unwrap_or(Value::String(text));
        redact(&mut body, address);

        // Gateways report an upstream's error with the status 200.
        if !response.status().is_success() || !body["error"].is_null() {
            return rejection::read(response.status(), response.headers(), &body, address);
        }
        if body["choices"][0]["finish_reason"] == "error" {
            return Err(Remedy::Retry(None)
                .because("the model failed in mid-reply")
                .maybe_billed(None));
        }
        let reply = match settings.provider {
            Provider::Anthropic => messages::reply(&body),
            Provider::OpenAi => responses::reply(&body, settings),
            Provider::Compatible => chat::reply(&body),
        };
        let model = body["model"].as_str().map(|name| shorten(name, 200));
        reply.map(|reply| Reply { model, ..reply }).ok_or_else(|| {
            let kind = response.headers().get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
            Remedy::Skip.because(format!(
                "the server's reply ({}) is not in the format of {}; check the base URL",
                secret::redact(kind.unwrap_or("of no type"), &address.key),
                settings.provider
            ))
        })
    }

    async fn body(&self, response: &mut Response) -> Result<String, Failure> {
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|error| self.broken(&error))? {
            bytes.extend_from_slice(&chunk);
            if bytes.len() > MAX_REPLY_BYTES {
                let limit = MAX_REPLY_BYTES >> 20;
                return Err(Remedy::Skip.because(format!("the reply is over {limit} MiB")));
            }
        }
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn broken(&self, error: &reqwest::Error) -> Failure {
        let causes = std::iter::successors(Some(error as &dyn std::error::Error), |e| e.source());
        let cause = causes.last().map(ToString::to_string).unwrap_or_default();
        if error.is_connect() {
            let server = self.address.url.origin().ascii_serialization();
            Remedy::Reconnect.because(format!("cannot connect to {server}: {cause}"))
        } else if error.is_timeout() {
            // The server may well finish it and bill it, so it is not sent twice.
            Remedy::Skip
                .because(format!("no reply within {} s", self.timeout.as_secs()))
                .maybe_billed(None)
        } else {
            Remedy::Retry(None)
                .because(format!("the connection was dropped: {cause}"))
                .maybe_billed(None)
        }
    }
}

/// Servers quote a bad key in their errors. It is cut from the decoded text, where no escape hides it.
fn redact(value: &mut Value, address: &Address) {
    match value {
        Value::String(text) if address.key.is_some() => *text = secret::redact(text, &address.key),
        Value::Array(items) => items.iter_mut().for_each(|item| redact(item, address)),
        Value::Object(fields) => fields.values_mut().for_each(|field| redact(field, address)),
        _ => {}
    }
}

/// The texts under `field` of those `parts` that are of the type `kind`.
fn joined<'a>(parts: impl IntoIterator<Item = &'a Value>, kind: &str, field: &str) -> String {
    let wanted = parts.into_iter().filter(|part| part["type"] == kind);
    wanted.filter_map(|part| part[field].as_str()).collect()
}

/// OpenAI's two formats count alike, under other names.
fn openai_usage(usage: &Value, input: &str, output: &str) -> Option<Usage> {
    Some(Usage {
        input: usage[input].as_u64()?,
        cached_input: usage[format!("{input}_details")]["cached_tokens"].as_u64().unwrap_or(0),
        output: usage[output].as_u64()?,
    })
}

fn unknown_stop(reason: Option<&str>) -> Stop {
    Stop::Other(reason.map_or("the server gave no reason".into(), |reason| shorten(reason, 100)))
}
