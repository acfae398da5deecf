//! What the coach's routes send and take.

mod lesson;
mod replay;
mod review;
mod workshop;

pub use lesson::*;
pub use replay::*;
pub use review::*;
use utoipa::openapi::{Array, Object, ObjectBuilder, Type};
use vaandel_coach::{RemarkCode, Severity, Theme, Verdict, WeaknessCode};
pub use workshop::*;

/// The coach's codes travel as text. This gives each kind a schema, and lists them all.
macro_rules! codes {
    ($($schema:ident: $kind:ident),+) => {
        $(fn $schema() -> Object {
            let names = $kind::ALL.iter().map(|code| code.name());
            ObjectBuilder::new().schema_type(Type::String).enum_values(Some(names)).build()
        })+

        #[cfg(test)]
        pub fn codes() -> Vec<(&'static str, Vec<&'static str>)> {
            vec![$((stringify!($kind), $kind::ALL.iter().map(|code| code.name()).collect())),+]
        }
    };
}
codes!(remark_code: RemarkCode, severity: Severity, theme: Theme, verdict: Verdict, weakness_code: WeaknessCode);

fn themes() -> Array {
    Array::new(theme())
}

/// Names each type that a route takes or gives, for the page's declarations.
#[cfg(test)]
pub fn visit_routes(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<Beliefs>();
    types.visit::<Frame>();
    types.visit::<Hint>();
    types.visit::<HintRequest>();
    types.visit::<Import>();
    types.visit::<Perspective>();
    types.visit::<ReadSetups>();
    types.visit::<Replay>();
    types.visit::<ReplaySummary>();
    types.visit::<ReviewStatus>();
    types.visit::<SetupCheck>();
    types.visit::<SetupReport>();
    types.visit::<Trial>();
    types.visit::<TrialRequest>();
}
