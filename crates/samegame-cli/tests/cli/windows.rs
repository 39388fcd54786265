//! What only Windows does.

use crate::sandbox::Sandbox;

#[test]
fn a_crashed_bot_s_status_is_spelled_as_windows_spells_it() {
    let table = Sandbox::new().play("arena classic --board stripes -- cmd /c exit -1073741819", "");
    assert!(table.contains("exited with status 0xC0000005"), "{table}");
}
