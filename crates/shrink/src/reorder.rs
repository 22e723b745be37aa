//! Rewrites a module with its functions in another order.

use std::convert::Infallible;

use eyre::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, CustomSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

use crate::similarity::order_by_similarity;

/// The same module, with functions that are alike next to each other.
pub fn reorder(module: &[u8]) -> Result<Vec<u8>> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = order_by_similarity(&bodies);
    let mut new_indices: Vec<u32> = (0..imported + order.len() as u32).collect();
    for (&body, new_index) in order.iter().zip(imported..) {
        new_indices[imported as usize + body] = new_index;
    }
    let mut output = Module::new();
    Reorderer { order, new_indices }.parse_core_module(&mut output, Parser::new(0), module)?;
    Ok(output.finish())
}

struct Reorderer {
    /// The numbers of the function bodies, in their new order.
    order: Vec<usize>,
    /// The new index of each function. Imported ones come first, and keep theirs.
    new_indices: Vec<u32>,
}

impl Reencode for Reorderer {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.new_indices[index as usize])
    }

    fn parse_function_section(
        &mut self,
        output: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &body in &self.order {
            output.function(types[body]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        output: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for body in self.order.clone() {
            self.parse_function_body(output, bodies[body].clone())?;
        }
        Ok(())
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }
}
