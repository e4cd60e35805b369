#!/usr/bin/env bash
# Builds voxlab for ARM64 on an x86-64 Debian, in build-arm64/, and runs tests under QEMU.
# Needs the packages g++-aarch64-linux-gnu and qemu-user. Further words go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."
build=$PWD/build-arm64
root=$build/root

# ARM's libraries are only unpacked, so the system's own stay as they are.
if [ ! -d "$root" ]; then
    mkdir -p "$build/apt/lists/partial" "$build/apt/archives/partial"
    touch "$build/apt/status"
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o Debug::NoLocking=1
        -o Dir::State::Lists="$build/apt/lists" -o Dir::State::status="$build/apt/status"
        -o Dir::Cache="$build/apt" -o Dir::Cache::archives="$build/apt/archives")
    "${apt[@]}" update
    mapfile -t libraries < <(./voxlab setup --print | tr ' ' '\n' | grep -E '^(lib|zlib|nlohmann|catch)')
    "${apt[@]}" install -y --download-only --no-install-recommends "${libraries[@]}"
    for package in "$build"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$root.new"; done
    mv "$root.new" "$root"
    find "$root" -type l -lname '/*' | while read -r link; do ln -sfn "$root$(readlink "$link")" "$link"; done
fi

export PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$root/usr/lib/aarch64-linux-gnu/pkgconfig:$root/usr/share/pkgconfig
cmake -S . -B "$build" -G Ninja --log-level=WARNING \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_FIND_ROOT_PATH="$root" \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_CXX_FLAGS="--sysroot=$root -Wno-psabi -Wl,-rpath-link,$root/usr/lib/aarch64-linux-gnu:$root/lib/aarch64-linux-gnu" \
    -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-aarch64;-L;$root"
cmake --build "$build" --target test_common test_lab_06_cpu_raycaster test_lab_09_surfaces
ctest --test-dir "$build" --output-on-failure --parallel "$(nproc)" "$@"
