//! Does what the `wasm-bindgen` program does, which takes several times as long to build, and
//! chooses the order of the functions.

mod order;

use std::error::Error;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("give the compiled module and the folder to write to".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true);
    bindgen.generate(folder)?;

    let path = Path::new(folder).join("engine_bg.wasm");
    let mut bound = std::fs::read(&path)?;
    order::name_functions(&mut bound)?;
    Ok(std::fs::write(path, bound)?)
}
