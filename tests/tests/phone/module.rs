use untwist_tests::workspace_root;

/// Linked at a level that saves space, it has none of these, and counts five times more slowly.
#[test]
fn the_loops_of_the_exact_count_are_vectorised() {
    const I16X8_MUL: [u8; 3] = [0xfd, 0x95, 0x01];
    let module = workspace_root().join("target/wasm/bound/untwist_wasm_large_bg.wasm");
    let module = std::fs::read(module).unwrap();
    let multiplications = module.windows(3).filter(|&bytes| bytes == I16X8_MUL).count();
    assert!(multiplications >= 12, "{multiplications}");
}
