//! Layouts: types that say how a live value is written as bytes, and read back.
//!
//! The bytes are those of postcard. They go straight to and from the live value, because a copy of the game in
//! serde's types makes the wasm larger.

use std::collections::{BTreeMap, VecDeque};

use enum_map::{EnumArray, EnumMap};

use crate::game::Fingerprint;
use crate::info::{Flags, StateId, ThingKind, Traits};
use crate::map::{Cell, IdVec, LineId, SectorId, SideId, SubsectorId, ThingFlags};
use crate::math::{Angle, Fixed, Random};
use crate::sim::internals::{Heading, Marks, MoverId};
use crate::sim::{Buttons, Features, GlobalFlags, ObjectId, PlayerId};
use crate::wad::LumpName;

/// The bytes that are still to be read, and the version of the format that they are in.
pub struct Reader<'a> {
    pub rest: &'a [u8],
    pub version: u16,
}

/// The stored form of a `Live`.
pub trait Layout<Live> {
    /// Appends a value to `out`.
    fn write(live: &Live, out: &mut Vec<u8>);

    /// Takes a value from the start of `bytes`. `None` if they are damaged or cut short.
    fn read(bytes: &mut Reader) -> Option<Live>;
}

/// Declares the layout of a struct: the live fields that are stored, in their order, each with its own layout.
///
/// `field: Layout = value; before 2` is a field that version 2 added, with the value that it has in older files. That
/// may use the fields before it. Any other live field goes under `not stored`, with the value that it gets on loading.
macro_rules! stored_struct {
    (
        $stored:ident for $live:ident { $($field:ident: $layout:ty $(= $old:expr; before $version:literal)?),* $(,)? }
        $(not stored { $($other:ident: $value:expr),* $(,)? })?
    ) => {
        pub struct $stored;

        impl Layout<$live> for $stored {
            fn write(live: &$live, out: &mut Vec<u8>) {
                $(<$layout>::write(&live.$field, out);)*
            }

            fn read(bytes: &mut $crate::game::stored::Reader) -> Option<$live> {
                $(let $field = $(if bytes.version < $version { $old } else)? { <$layout>::read(bytes)? };)*
                Some($live { $($field,)* $($($other: $value),*)? })
            }
        }
    };
}

/// Declares the layout of an enum: the number of the variant in this list, and then its fields.
macro_rules! stored_enum {
    ($stored:ident for $live:ident {
        $($variant:ident $(($value:ident: $value_layout:ty))? $({ $($field:ident: $layout:ty),* })?),* $(,)?
    }) => {
        pub enum $stored {
            $($variant),*
        }

        impl Layout<$live> for $stored {
            fn write(live: &$live, out: &mut Vec<u8>) {
                let variant = match live {
                    $($live::$variant { .. } => Self::$variant),*
                };
                u32::write(&(variant as u32), out);
                match live {
                    $($live::$variant $(($value))? $({ $($field),* })? => {
                        $(<$value_layout>::write($value, out);)?
                        $($(<$layout>::write($field, out);)*)?
                    })*
                }
            }

            fn read(bytes: &mut $crate::game::stored::Reader) -> Option<$live> {
                let number: u32 = u32::read(bytes)?;
                $(if number == Self::$variant as u32 {
                    return Some(
                        $live::$variant $((<$value_layout>::read(bytes)?))? $({ $($field: <$layout>::read(bytes)?),* })?
                    );
                })*
                None
            }
        }
    };
}

pub(super) use {stored_enum, stored_struct};

/// Postcard reads these types. It does not write them, because calling it for each number doubles the time of a save.
macro_rules! stored_as_itself {
    ($($type:ty: |$live:ident, $out:ident| $write:expr;)*) => {$(
        impl Layout<$type> for $type {
            fn write($live: &$type, $out: &mut Vec<u8>) {
                $write
            }

            #[inline(never)]
            fn read(bytes: &mut Reader) -> Option<$type> {
                let (value, rest) = postcard::take_from_bytes(bytes.rest).ok()?;
                bytes.rest = rest;
                Some(value)
            }
        }
    )*};
}

stored_as_itself! {
    bool: |live, out| out.push(u8::from(*live));
    u8: |live, out| out.push(*live);
    i8: |live, out| out.push(*live as u8);
    u16: |live, out| write_varint((*live).into(), out);
    u32: |live, out| write_varint((*live).into(), out);
    u64: |live, out| write_varint(*live, out);
    i16: |live, out| write_signed((*live).into(), out);
    i32: |live, out| write_signed(*live, out);
    String: |live, out| write_list::<u8, u8>(live.as_bytes().iter(), out);
    LumpName: |live, out| out.extend_from_slice(&live.padded());
}

/// Writes seven bits to a byte, the lowest first. The top bit of a byte says that another follows.
#[inline(never)]
fn write_varint(mut number: u64, out: &mut Vec<u8>) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

/// Writes a number with its sign in the lowest bit (zigzag encoding), so that small negative ones are short too.
fn write_signed(number: i32, out: &mut Vec<u8>) {
    write_varint((((number << 1) ^ (number >> 31)) as u32).into(), out);
}

macro_rules! stored_as_number {
    ($($number:ty: $($newtype:ident),*;)*) => {$($(
        impl Layout<$newtype> for $number {
            fn write(live: &$newtype, out: &mut Vec<u8>) {
                Self::write(&live.0, out);
            }

            fn read(bytes: &mut Reader) -> Option<$newtype> {
                Self::read(bytes).map($newtype)
            }
        }
    )*)*};
}

stored_as_number! {
    u8: Buttons, Heading, PlayerId, Random;
    u16: StateId;
    i32: Fixed;
    u32: Angle, Cell, LineId, MoverId, ObjectId, SectorId, SideId, SubsectorId;
    u64: Fingerprint;
}

/// Version 1 has a single byte for it.
impl Layout<ThingKind> for u16 {
    fn write(live: &ThingKind, out: &mut Vec<u8>) {
        Self::write(&live.0, out);
    }

    fn read(bytes: &mut Reader) -> Option<ThingKind> {
        if bytes.version == 1 {
            u8::read(bytes).map(|kind: u8| ThingKind(kind.into()))
        } else {
            Self::read(bytes).map(ThingKind)
        }
    }
}

macro_rules! stored_as_bits {
    ($($number:ty: $flags:ident;)*) => {$(
        impl Layout<$flags> for $number {
            fn write(live: &$flags, out: &mut Vec<u8>) {
                Self::write(&live.bits(), out);
            }

            fn read(bytes: &mut Reader) -> Option<$flags> {
                Self::read(bytes).map($flags::from_bits_retain)
            }
        }
    )*};
}

stored_as_bits! {
    u8: GlobalFlags;
    u16: ThingFlags;
    u8: Marks;
    u32: Flags;
    u32: Traits;
    u64: Features;
}

impl<Live, Stored: Layout<Live>> Layout<Option<Live>> for Option<Stored> {
    fn write(live: &Option<Live>, out: &mut Vec<u8>) {
        bool::write(&live.is_some(), out);
        if let Some(value) = live {
            Stored::write(value, out);
        }
    }

    fn read(bytes: &mut Reader) -> Option<Option<Live>> {
        let is_some = bool::read(bytes)?;
        if is_some { Stored::read(bytes).map(Some) } else { Some(None) }
    }
}

impl<A, B, StoredA: Layout<A>, StoredB: Layout<B>> Layout<(A, B)> for (StoredA, StoredB) {
    fn write((a, b): &(A, B), out: &mut Vec<u8>) {
        StoredA::write(a, out);
        StoredB::write(b, out);
    }

    fn read(bytes: &mut Reader) -> Option<(A, B)> {
        Some((StoredA::read(bytes)?, StoredB::read(bytes)?))
    }
}

impl<A, B, C, StoredA: Layout<A>, StoredB: Layout<B>, StoredC: Layout<C>> Layout<(A, B, C)>
    for (StoredA, StoredB, StoredC)
{
    fn write((a, b, c): &(A, B, C), out: &mut Vec<u8>) {
        StoredA::write(a, out);
        StoredB::write(b, out);
        StoredC::write(c, out);
    }

    fn read(bytes: &mut Reader) -> Option<(A, B, C)> {
        Some((StoredA::read(bytes)?, StoredB::read(bytes)?, StoredC::read(bytes)?))
    }
}

/// An array is its items alone, without their number.
impl<Live, Stored: Layout<Live>, const N: usize> Layout<[Live; N]> for [Stored; N] {
    fn write(live: &[Live; N], out: &mut Vec<u8>) {
        for item in live {
            Stored::write(item, out);
        }
    }

    fn read(bytes: &mut Reader) -> Option<[Live; N]> {
        read_items::<Live, Stored>(N as u32, bytes)?.try_into().ok()
    }
}

/// The values are in the order of the key's variants. A new variant changes `N`, and so does not compile.
impl<Key, Live, Stored, const N: usize> Layout<EnumMap<Key, Live>> for [Stored; N]
where
    Key: EnumArray<Live, Array = [Live; N]>,
    Stored: Layout<Live>,
{
    fn write(live: &EnumMap<Key, Live>, out: &mut Vec<u8>) {
        Self::write(live.as_array(), out);
    }

    fn read(bytes: &mut Reader) -> Option<EnumMap<Key, Live>> {
        <Self as Layout<[Live; N]>>::read(bytes).map(EnumMap::from_array)
    }
}

/// A list is the number of its items, and then the items.
impl<Live, Stored: Layout<Live>> Layout<Vec<Live>> for Vec<Stored> {
    fn write(live: &Vec<Live>, out: &mut Vec<u8>) {
        write_list::<Live, Stored>(live.iter(), out);
    }

    fn read(bytes: &mut Reader) -> Option<Vec<Live>> {
        read_list::<Live, Stored>(bytes)
    }
}

impl<Live, Stored: Layout<Live>> Layout<VecDeque<Live>> for Vec<Stored> {
    fn write(live: &VecDeque<Live>, out: &mut Vec<u8>) {
        write_list::<Live, Stored>(live.iter(), out);
    }

    fn read(bytes: &mut Reader) -> Option<VecDeque<Live>> {
        read_list::<Live, Stored>(bytes).map(VecDeque::from)
    }
}

impl<Id, Live, Stored: Layout<Live>> Layout<IdVec<Id, Live>> for Vec<Stored> {
    fn write(live: &IdVec<Id, Live>, out: &mut Vec<u8>) {
        write_list::<Live, Stored>(live.iter(), out);
    }

    fn read(bytes: &mut Reader) -> Option<IdVec<Id, Live>> {
        read_list::<Live, Stored>(bytes).map(IdVec::from)
    }
}

impl<Key: Ord, Live, StoredKey, Stored> Layout<BTreeMap<Key, Live>> for Vec<(StoredKey, Stored)>
where
    StoredKey: Layout<Key>,
    Stored: Layout<Live>,
{
    fn write(live: &BTreeMap<Key, Live>, out: &mut Vec<u8>) {
        u32::write(&(live.len() as u32), out);
        for (key, value) in live {
            StoredKey::write(key, out);
            Stored::write(value, out);
        }
    }

    fn read(bytes: &mut Reader) -> Option<BTreeMap<Key, Live>> {
        let count: u32 = u32::read(bytes)?;
        let mut map = BTreeMap::new();
        for _ in 0..count {
            map.insert(StoredKey::read(bytes)?, Stored::read(bytes)?);
        }
        Some(map)
    }
}

fn write_list<'a, Live: 'a, Stored: Layout<Live>>(
    items: impl ExactSizeIterator<Item = &'a Live>,
    out: &mut Vec<u8>,
) {
    u32::write(&(items.len() as u32), out);
    for item in items {
        Stored::write(item, out);
    }
}

fn read_list<Live, Stored: Layout<Live>>(bytes: &mut Reader) -> Option<Vec<Live>> {
    read_items::<Live, Stored>(u32::read(bytes)?, bytes)
}

fn read_items<Live, Stored: Layout<Live>>(count: u32, bytes: &mut Reader) -> Option<Vec<Live>> {
    // No room is reserved, because a damaged file may give any count.
    let mut items = Vec::new();
    for _ in 0..count {
        items.push(Stored::read(bytes)?);
    }
    Some(items)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_as_postcard<T: Layout<T> + serde::Serialize>(values: impl IntoIterator<Item = T>) {
        for value in values {
            let mut bytes = Vec::new();
            T::write(&value, &mut bytes);
            assert_eq!(bytes, postcard::to_allocvec(&value).unwrap());
        }
    }

    #[test]
    fn values_are_written_as_postcard_writes_them() {
        assert_as_postcard([false, true]);
        assert_as_postcard([0, 128, u8::MAX]);
        assert_as_postcard([i8::MIN, -1, i8::MAX]);
        assert_as_postcard([0, 127, 128, u16::MAX]);
        assert_as_postcard([16_383, 16_384, u32::MAX]);
        assert_as_postcard([0, 1 << 35, u64::MAX]);
        assert_as_postcard([i16::MIN, -65, -64, 63, 64, i16::MAX]);
        assert_as_postcard([i32::MIN, -1, 0, 1, i32::MAX]);
        assert_as_postcard([String::new(), "é".repeat(100)]);
        assert_as_postcard([LumpName::new("F_SKY1")]);
    }
}
