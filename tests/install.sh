#!/usr/bin/env bash
# An installed voxlab works with no checkout, and the starting project builds in both of its ways.
# It needs a finished build, and takes a few minutes, so CI runs it but `./voxlab test` does not.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

without_checkout() {
    bwrap --dev-bind / / --tmpfs "$root" "$@"
}

# check_starter NAME CMAKE_OPTION...: with no fog, its picture must be lesson 21's.
check_starter() {
    cmake -S "$prefix/share/voxlab/starter" -B "$1" -G Ninja --log-level=WARNING "${@:2}" >"$1.log"
    without_checkout cmake --build "$1" >>"$1.log" || { cat "$1.log" && exit 1; }
    without_checkout "$1/my_project" --size 96x72 --set fog=0 --screenshot "$1.ppm"
    cmp "$1.ppm" lesson.ppm
}

echo "-- installed, and then moved"
prefix="$scratch/moved é"
cmake --install "$root/build" --prefix "$scratch/first" >/dev/null
mv first "$prefix"
installed=$prefix/bin/voxlab
without_checkout "$installed" run 21 --size 96x72 --screenshot lesson.ppm
"$root/build/bin/21_gpu_raycaster" --size 96x72 --screenshot expected.ppm
cmp lesson.ppm expected.ppm
without_checkout "$installed" run 36 --size 96x72 --screenshot picture.ppm
"$root/build/bin/36_from_scratch" --size 96x72 --screenshot expected.ppm
cmp picture.ppm expected.ppm
cmp "$prefix/share/voxlab/lessons/36_from_scratch/main.cpp" "$root/lessons/36_from_scratch/main.cpp"
for words in "render head --renderer gpu --size 96x72 -o" "view --demo rays --size 400x300 --screenshot"; do
    read -ra arguments <<<"$words"
    without_checkout "$installed" "${arguments[@]}" picture.ppm
    "$root/build/bin/voxlab" "${arguments[@]}" expected.ppm
    cmp picture.ppm expected.ppm
done
without_checkout "$installed" list >list.txt
grep -q 36_from_scratch list.txt
grep -q '[^/]voxlab run NUMBER' list.txt

echo "-- find_package"
check_starter found -DCMAKE_PREFIX_PATH="$prefix"

echo "-- FetchContent"
git init -q -b main repository
git -C "$root" ls-files -z | tar -C "$root" --null -T - -c | tar -C repository -x
git -C repository add -A
git -C repository -c user.name=test -c user.email=test@example.org commit -qm "As the checkout is now"
check_starter fetched -DVOXLAB_GIT="file://$scratch/repository"

echo "-- packages"
cpack --config "$root/build/CPackConfig.cmake" -B packages >/dev/null
dpkg-deb -f packages/voxlab_*.deb Depends | grep 'libglut.*libtbb' >/dev/null
dpkg-deb -f packages/voxlab-dev_*.deb Depends | grep libglm-dev >/dev/null
dpkg-deb -x packages/voxlab_*.deb unpacked
without_checkout unpacked/usr/bin/voxlab run 21 --size 96x72 --screenshot picture.ppm
cmp picture.ppm lesson.ppm
