//! Code that is downloaded when it is first needed.
//!
//! `scripts/build` compiles with `--cfg split_code`, and then moves all that can be reached only through a [`Lazy`] into
//! a WebAssembly module of its own. In any other build, such as a host's, each value is there from the start.

use std::pin::Pin;
use std::sync::OnceLock;

#[cfg(split_code)]
#[doc(hidden)]
pub use wasm_split_helpers as split;

/// Defines a [`Lazy`], and names the module that its code goes to.
///
/// ```
/// doom_lazy::lazy! {
///     #[module = files]
///     static SHOUT: fn(&str) -> String = str::to_uppercase;
/// }
///
/// assert_eq!(SHOUT.get().map(|shout| shout("doom")), Some("DOOM".into()));
/// ```
#[macro_export]
macro_rules! lazy {
    ($(#[doc = $doc:literal])* #[module = $module:ident] $vis:vis static $name:ident: $type:ty = $value:expr;) => {
        $(#[doc = $doc])*
        $vis static $name: $crate::Lazy<$type> = $crate::lazy_value!($module, $name, $type, $value);
    };
}

#[cfg(not(split_code))]
#[doc(hidden)]
#[macro_export]
macro_rules! lazy_value {
    ($module:ident, $name:ident, $type:ty, $value:expr) => {
        $crate::Lazy::Included($value)
    };
}

#[cfg(split_code)]
#[doc(hidden)]
#[macro_export]
macro_rules! lazy_value {
    ($module:ident, $name:ident, $type:ty, $value:expr) => {{
        #[allow(non_snake_case)]
        #[$crate::split::wasm_split($module, fallible, wasm_split_path = $crate::split)]
        fn $name() -> Result<$type, $crate::LoadError> {
            Ok($value)
        }
        $crate::Lazy::Split { value: ::std::sync::OnceLock::new(), download: || Box::pin($name()) }
    }};
}

type Download<T> = Pin<Box<dyn Future<Output = Result<T, LoadError>>>>;

/// A function, or a struct of functions, whose code may not be here yet. [`lazy!`] makes one.
pub enum Lazy<T> {
    #[doc(hidden)]
    Included(T),
    #[doc(hidden)]
    Split { value: OnceLock<T>, download: fn() -> Download<T> },
}

impl<T> Lazy<T> {
    /// The value, if it has been loaded.
    pub fn get(&self) -> Option<&T> {
        match self {
            Self::Included(value) => Some(value),
            Self::Split { value, .. } => value.get(),
        }
    }

    /// Waits for the value. After a failure, the next call tries again.
    pub async fn load(&self) -> Result<&T, LoadError> {
        match self {
            Self::Included(value) => Ok(value),
            Self::Split { value, download } => {
                if let Some(value) = value.get() {
                    return Ok(value);
                }
                let downloaded = download().await?;
                Ok(value.get_or_init(|| downloaded))
            }
        }
    }

    /// Sets the value without a download. Its code then comes with that of the caller.
    pub fn provide(&self, provided: T) {
        if let Self::Split { value, .. } = self {
            _ = value.set(provided);
        }
    }
}

/// A module has not arrived. The browser's console has its address and the cause.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error(
    "A part of the program did not arrive. Check the connection, or reload if the site has been updated."
)]
pub struct LoadError;

#[cfg(split_code)]
impl From<split::SplitLoaderError> for LoadError {
    fn from(_: split::SplitLoaderError) -> Self {
        Self
    }
}
