//! Whole numbers of any size.

use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul};
use std::str::FromStr;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::decimal;
use crate::text::excerpt;

/// An exact whole number of any size: a length, a turn, a distance.
///
/// As JSON it is a string of digits, since many readers round numbers past 2^53.
///
/// ```
/// use hanoikit::Count;
///
/// let turn: Count = "1,000".parse()?;
/// assert_eq!(&turn + 1, Count::from(1001));
/// # Ok::<(), hanoikit::NumberError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Count(pub(crate) UBig);

impl Count {
    /// Nought.
    pub const ZERO: Self = Self(UBig::ZERO);

    /// Whether this is nought.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The number, if it fits 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The nearest float, or infinity.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }

    /// The decimal logarithm, which is finite for every number but nought.
    pub fn log10(&self) -> f64 {
        let dropped = self.0.bit_len().saturating_sub(64);
        (&self.0 >> dropped).to_f64().value().log10() + dropped as f64 * std::f64::consts::LOG10_2
    }

    /// The number for people: `1,023`, or past 21 digits `about 1.27e30`.
    pub fn describe(&self) -> String {
        let log = self.log10();
        if log >= 21.0 {
            let leading = (10f64.powf(log.fract()) * 100.0).round() / 100.0;
            let (leading, power) =
                if leading < 10.0 { (leading, log as u64) } else { (1.0, log as u64 + 1) };
            return format!("about {leading}e{power}");
        }
        let digits = self.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        groups.collect::<Vec<_>>().join(",")
    }

    /// The difference, unless `other` is the larger.
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        (self >= other).then(|| Self(&self.0 - &other.0))
    }

    /// The difference, or nought if `other` is the larger.
    pub fn saturating_sub(&self, other: &Self) -> Self {
        self.checked_sub(other).unwrap_or_default()
    }

    /// The number in base 256, least significant byte first.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into_vec()
    }

    /// The reverse of [`Count::to_le_bytes`].
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        Self(UBig::from_le_bytes(bytes))
    }

    /// 2^`bits` − 1.
    pub(crate) fn ones(bits: u32) -> Self {
        Self((UBig::ONE << bits as usize) - 1u8)
    }
}

impl From<u64> for Count {
    fn from(number: u64) -> Self {
        Self(number.into())
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl PartialOrd<u64> for Count {
    fn partial_cmp(&self, other: &u64) -> Option<std::cmp::Ordering> {
        Some(self.0.cmp(&UBig::from(*other)))
    }
}

macro_rules! arithmetic {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait<&Count> for &Count {
            type Output = Count;
            fn $method(self, other: &Count) -> Count {
                Count((&self.0).$method(&other.0))
            }
        }

        impl $trait<u64> for &Count {
            type Output = Count;
            fn $method(self, other: u64) -> Count {
                Count((&self.0).$method(UBig::from(other)))
            }
        }
    )*};
}
arithmetic!(Add add, Mul mul, Div div);

impl AddAssign<&Count> for Count {
    fn add_assign(&mut self, other: &Count) {
        self.0 += &other.0;
    }
}

impl AddAssign<u64> for Count {
    fn add_assign(&mut self, other: u64) {
        self.0 += other;
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bits = self.0.bit_len();
        if decimal::BITS.contains(&bits) && self.0.count_ones() == bits {
            return f.pad_integral(true, "", &decimal::of_ones(bits));
        }
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

/// Why some text is not a [`Count`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// There is no text.
    #[error("the number is empty. Write a whole number in digits, such as 3")]
    Empty,
    /// The text has a minus sign.
    #[error("{0} is negative. Write a whole number from 0 up, such as 3")]
    Negative(String),
    /// The text is a fraction, a word or anything else.
    #[error("'{0}' is not a whole number. Write one in digits, such as 3 or 1,000")]
    NotWhole(String),
}

impl FromStr for Count {
    type Err = NumberError;

    /// Reads digits, which may be grouped: `1000`, `1,000`, `1_000`.
    fn from_str(text: &str) -> Result<Self, NumberError> {
        let text = text.trim();
        let digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
        if text.is_empty() {
            return Err(NumberError::Empty);
        }
        if text.strip_prefix('-').is_some_and(digits) {
            return Err(NumberError::Negative(excerpt(text)));
        }
        // Commas must set off thousands, since `2,5` is two and a half in much of the world.
        let grouped = match text.split_once(',') {
            Some((head, rest)) => {
                digits(head)
                    && head.len() <= 3
                    && !head.starts_with('0')
                    && rest.split(',').all(|group| digits(group) && group.len() == 3)
            }
            None => text.split('_').all(digits),
        };
        match text.replace([',', '_'], "").parse() {
            Ok(number) if grouped => Ok(Self(number)),
            _ => Err(NumberError::NotWhole(excerpt(text))),
        }
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
