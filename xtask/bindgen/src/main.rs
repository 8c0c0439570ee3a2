//! `wasm-bindgen`, at the very version that `Cargo.lock` gives the module. It is a package of its
//! own, so that other tasks do not wait for it to compile.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [module, folder] =
        [1, 2].map(|at| std::env::args_os().nth(at).ok_or("give a module and a folder"));
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.remove_name_section(true);
    Ok(bindgen.input_path(module?).web(true)?.omit_default_module_path(true).generate(folder?)?)
}
