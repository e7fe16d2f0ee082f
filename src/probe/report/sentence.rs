//! The result in one sentence, with all that is needed to repeat it.

use crate::probe::ProbeRun;
use crate::probe::summary::{Row, Summary};
use crate::report::scorecards::words::{p_value, percent, points, range};
use crate::score::Interval;
use crate::support::{digest::short, text::counted};

/// `-4.5 to +12`
pub fn span(interval: Interval) -> String {
    format!("{} to {}", points(interval.low), points(interval.high))
}

pub fn to_publish(run: &ProbeRun, summary: &Summary) -> String {
    let (header, overall) = (&run.header, &summary.overall);
    let served = summary.model.identity.version.as_ref().map(|name| format!(" (served as {name})"));
    let model = format!("{}{}", summary.model.name, served.unwrap_or_default());
    let probes = match overall.probes == run.probes.len() {
        true => counted(overall.probes, "probe"),
        false => format!("{} decided of {}", overall.probes, counted(run.probes.len(), "probe")),
    };
    let repeats = (run.repeats() > 1).then(|| format!(", {} repeats", run.repeats()));
    let corpus =
        format!("{probes} (corpus {}{})", short(&header.corpus), repeats.unwrap_or_default());

    let result = match (&header.skill, overall) {
        (
            Some(skill),
            Row { without: Some(without), with: Some(with), difference: Some(gap), .. },
        ) => {
            let code = summary.code_alone.difference.map(|gap| points(gap.mean));
            format!(
                "{model} passed {} of {corpus} with the skill {} (sha256 {}) and {} without it, \
                 a difference of {} points (95% interval {}, exact {}{})",
                percent(with.rate),
                skill.name,
                short(&skill.digest),
                percent(without.rate),
                points(gap.mean),
                span(gap.interval),
                p_value(gap.p),
                code.map(|gap| format!("; {gap} on code alone")).unwrap_or_default(),
            )
        }
        (None, Row { without: Some(rate), .. }) => format!(
            "{model} passed {} of {corpus} with no skill (95% interval {})",
            percent(rate.rate),
            range(Some(rate.interval)),
        ),
        _ => return format!("There is no result for {model}: no probe was decided."),
    };
    let doubt = summary.bounds.map(|bounds| {
        let bounds = if header.skill.is_some() { span(bounds) } else { range(Some(bounds)) };
        let undecided = counted(summary.undecided, "undecided answer");
        format!("; {undecided} could make that anything from {bounds}")
    });
    let date = header.created.split('T').next().unwrap_or_default();
    format!("On {date}, {result}{}.", doubt.unwrap_or_default())
}
