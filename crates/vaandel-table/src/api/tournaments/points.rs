//! Tournament points.

use std::fmt;
use std::iter::Sum;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

/// A number with at most two decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[schema(value_type = f64)]
pub struct Points(i64);

impl Points {
    pub const ZERO: Self = Self(0);

    pub const fn whole(points: i64) -> Self {
        Self(points * 100)
    }

    /// Points are counted in these, so that equal scores are exactly equal.
    pub fn hundredths(self) -> i64 {
        self.0
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(Self::hundredths).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 as f64 / 100.0).fmt(formatter)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_i64(self.0 / 100),
            _ => serializer.serialize_f64(self.0 as f64 / 100.0),
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let hundredths = f64::deserialize(deserializer)? * 100.0;
        if (hundredths - hundredths.round()).abs() > 1e-6 {
            return Err(D::Error::custom("points have at most two decimals"));
        }
        Ok(Self(hundredths.round() as i64))
    }
}
