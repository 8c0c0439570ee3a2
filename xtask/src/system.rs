//! What Untwist needs from the operating system, and the package managers that provide it.

use std::io::IsTerminal;
use std::process::Command;

use crate::process::{Outcome, is_on_path, output_of, run};

/// The oldest Node.js that builds the interface. Debian 12 has it.
const OLDEST_NODE: [u32; 2] = [18, 18];

/// Something that has to be installed.
pub struct Need {
    pub name: &'static str,
    pub is_met: fn() -> bool,
    /// Its packages for each of [`MANAGERS`].
    packages: [&'static str; 4],
}

pub const WEBKIT: Need = Need {
    name: "WebKitGTK 4.1 with its headers",
    is_met: || {
        !cfg!(target_os = "linux")
            || output_of(Command::new("pkg-config").args(["--exists", "webkit2gtk-4.1"])).is_some()
    },
    packages: [
        "build-essential pkg-config libwebkit2gtk-4.1-dev libgl1-mesa-dri",
        "gcc pkgconf-pkg-config webkit2gtk4.1-devel",
        "base-devel webkit2gtk-4.1",
        "",
    ],
};

pub const NODE: Need = Need {
    name: "Node.js 18.18 or later with npm",
    is_met: has_node,
    packages: ["nodejs npm", "nodejs npm", "nodejs npm", "node"],
};

pub const PYTHON: Need = Need {
    name: "Python 3.9 or later with venv",
    is_met: || {
        output_of(Command::new(crate::python::PYTHON).args(["-c", "import ensurepip, zoneinfo"]))
            .is_some()
    },
    packages: ["python3 python3-venv", "python3", "python", "python"],
};

pub const TO_DRIVE_THE_WINDOW: [Need; 6] = [
    Need {
        name: "Xvfb",
        is_met: || is_on_path("Xvfb"),
        packages: ["xvfb xauth libgl1-mesa-dri", "xorg-x11-server-Xvfb", "xorg-server-xvfb", ""],
    },
    Need {
        name: "WebKitWebDriver",
        is_met: || is_on_path("WebKitWebDriver"),
        packages: ["webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0", ""],
    },
    Need {
        name: "Chromium with its driver",
        is_met: || is_on_path("chromedriver"),
        packages: ["chromium chromium-driver", "chromium chromedriver", "chromium", ""],
    },
    Need {
        name: "Firefox",
        is_met: || is_on_path("firefox"),
        packages: ["firefox-esr", "firefox", "firefox", ""],
    },
    Need { name: "xclip", is_met: || is_on_path("xclip"), packages: ["xclip"; 4] },
    Need { name: "xdotool", is_met: || is_on_path("xdotool"), packages: ["xdotool"; 4] },
];

pub const MINGW: Need = Need {
    name: "MinGW-w64",
    is_met: || is_on_path("x86_64-w64-mingw32-gcc"),
    packages: ["gcc-mingw-w64-x86-64-win32", "mingw64-gcc", "mingw-w64-gcc", "mingw-w64"],
};

pub const WINE: Need = Need {
    name: "Wine",
    is_met: || is_on_path("wine"),
    packages: ["wine wine64", "wine", "wine", ""],
};

pub const ARM_EMULATION: Need = Need {
    name: "qemu-user, and GCC for 64-bit Arm",
    is_met: || is_on_path("qemu-aarch64") && is_on_path("aarch64-linux-gnu-gcc"),
    packages: [
        "qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross",
        "qemu-user gcc-aarch64-linux-gnu",
        "qemu-user aarch64-linux-gnu-gcc",
        "",
    ],
};

/// Each package manager, and the arguments that make it install without questions.
const MANAGERS: [(&str, &str); 4] = [
    ("apt-get", "install --yes --no-install-recommends"),
    ("dnf", "install --assumeyes"),
    ("pacman", "--sync --needed --noconfirm"),
    ("brew", "install"),
];

fn has_node() -> bool {
    let version = output_of(Command::new("node").arg("--version")).unwrap_or_default();
    let numbers =
        version.trim_start_matches('v').split('.').filter_map(|number| number.parse::<u32>().ok());
    numbers.ge(OLDEST_NODE) && is_on_path("npm")
}

pub fn install(needs: &[&Need]) -> Outcome {
    if let Some(index) = MANAGERS.iter().position(|(manager, _)| is_on_path(manager)) {
        let (manager, arguments) = MANAGERS[index];
        if manager == "apt-get" {
            // With a stale index, WebKitGTK fails with "held broken packages". One unreachable
            // source is no reason to give up, so the install has the last word.
            let _ = run(privileged(manager).arg("update"));
        }
        let packages = needs.iter().flat_map(|need| need.packages[index].split_whitespace());
        run(privileged(manager).args(arguments.split(' ')).args(packages))?;
    }
    match needs.iter().find(|need| !(need.is_met)()) {
        Some(need) => Err(format!("please install {} yourself, then try again", need.name).into()),
        None => Ok(()),
    }
}

fn privileged(manager: &str) -> Command {
    let is_root = output_of(Command::new("id").arg("-u")).is_some_and(|user| user == "0");
    let mut words = Vec::new();
    if !is_root && manager != "brew" {
        words.push("sudo");
        words.extend((!std::io::stdin().is_terminal()).then_some("--non-interactive"));
    }
    words.extend(["env", "DEBIAN_FRONTEND=noninteractive", manager]);
    let mut command = Command::new(words[0]);
    command.args(&words[1..]);
    command
}
